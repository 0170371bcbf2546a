/** What the SerDes of all formats share. */
package dev.forager.common.internal.serde;
