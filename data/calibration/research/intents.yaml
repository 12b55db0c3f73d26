intents:
  run_sql:
    description: Run a read-only SQL query against the data warehouse and return the rows.
  list_tables:
    description: List the tables available in a database or schema.
  describe_table:
    description: Show the column names and data types of a table.
  load_file:
    description: Load a CSV, Excel or Parquet file into a dataframe.
    slots:
      path: '(\S+\.(?:csv|xlsx|parquet))'
  summary_statistics:
    description: Compute summary statistics such as mean, median and standard deviation for columns.
  plot_chart:
    description: Draw a line, bar, scatter or histogram chart from data.
    slots:
      kind: {values: {line: [line], bar: [bar], scatter: [scatter], histogram: [histogram]}}
  correlation:
    description: Calculate the correlation between two or more variables.
  fit_regression:
    description: Fit a linear or logistic regression model and report its coefficients.
  significance_test:
    description: Run a statistical test such as a t-test or chi-square test to compare groups.
  forecast:
    description: Forecast future values of a time series.
    slots:
      horizon: {type: duration}
  fill_missing:
    description: Fill in missing values in a dataset using a chosen method.
  search_papers:
    description: Search academic papers by topic, author or title.
  export_results:
    description: Save the current results to a CSV or Excel file.
  drop_table:
    description: Permanently drop a table from the warehouse.
    dangerous: true
  kill_job:
    description: Terminate a running query or compute job.
    dangerous: true
