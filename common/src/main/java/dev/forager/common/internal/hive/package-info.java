/** Hive's types, versions and logs. All reflection on Hive is here. */
package dev.forager.common.internal.hive;
