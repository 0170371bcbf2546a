/** Rules out records that cannot pass a query's filter, before they are converted in full. */
package dev.forager.json.internal.filter;
