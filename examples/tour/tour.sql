-- A table over two folders of JSON Lines. Keys match columns by name, in any order and case.
CREATE EXTERNAL TABLE orders (
  id       BIGINT,
  customer STRUCT<name:STRING, city:STRING>,
  total    DECIMAL(10,2),
  placed   TIMESTAMP,
  tags     ARRAY<STRING>)
PARTITIONED BY (day STRING)
STORED AS FORAGER_JSON
LOCATION '${tour}/orders';
MSCK REPAIR TABLE orders;

-- The files are dirty: one total is "n/a" and one line is cut. That fails a query, unless you ask
-- for bad rows to be skipped. Forager then says how many it dropped from each file.
SET odps.sql.unstructured.text.bad.row.skipping=on;
SELECT * FROM orders;

-- Aggregates run on Tez, over vectorized batches filled straight from the JSON.
SELECT customer.city, count(*) AS orders, sum(total) AS total
FROM orders GROUP BY customer.city ORDER BY total DESC;

-- Or keep the bad rows in a column, and query them like any others.
CREATE EXTERNAL TABLE audit (
  id    BIGINT,
  total DECIMAL(10,2),
  bad   STRUCT<file:STRING, `offset`:BIGINT, reason:STRING, text:STRING>)
PARTITIONED BY (day STRING)
STORED AS FORAGER_JSON
LOCATION '${tour}/orders'
TBLPROPERTIES ('forager.bad.rows.column'='bad');
MSCK REPAIR TABLE audit;
SELECT day, bad.`offset`, bad.reason FROM audit WHERE bad IS NOT NULL;

-- Tables are written as JSON too, and TO_JSON turns any value into JSON text.
INSERT INTO orders PARTITION (day='2025-05-03')
SELECT 7, named_struct('name', 'customer-8', 'city', '杭州'), 5.25, '2025-05-03 08:00:00', array('new');
SELECT id, to_json(customer) AS customer FROM orders WHERE day = '2025-05-03';
