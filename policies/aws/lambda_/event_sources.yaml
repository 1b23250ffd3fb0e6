_zip: &zip
  {role: "arn:aws:iam::123456789012:role/app", runtime: python3.13, handler: app.handler, s3Bucket: artifacts, s3Key: app.zip}
_queue: &queue {functionName: orders, eventSourceArn: "arn:aws:sqs:us-east-1:123456789012:orders"}
_stream: &stream {functionName: orders, eventSourceArn: "arn:aws:kinesis:us-east-1:123456789012:stream/orders"}

unsupported_event_source:
  - broken:
      feed lambda.EventSourceMapping:
        {functionName: orders, eventSourceArn: "arn:aws:dynamodb:us-east-1:123456789012:table/orders", startingPosition: LATEST}
    at: feed.eventSourceArn
    fixed: {feed.eventSourceArn: "arn:aws:dynamodb:us-east-1:123456789012:table/orders/stream/2026-01-01T00:00:00.000"}
  - broken:
      news sns.Topic: {}
      feed lambda.EventSourceMapping: {functionName: orders, eventSourceArn: $news.arn}
    at: feed.eventSourceArn
    fixed: {news sqs.Queue: {}}

event_source_setting_missing:
  broken:
    feed lambda.EventSourceMapping: *stream
  at: feed.startingPosition
  fixed: {feed.startingPosition: LATEST}
  valid: [{feed lambda.EventSourceMapping: *queue}]

setting_for_other_event_source:
  broken:
    jobs sqs.Queue: {}
    feed lambda.EventSourceMapping: {functionName: orders, eventSourceArn: $jobs.arn, maximumRetryAttempts: 3}
  at: feed.maximumRetryAttempts
  fixed: {feed.maximumRetryAttempts: null}
  valid: [{feed.maximumRetryAttempts: 0}]

starting_timestamp_mismatch:
  broken:
    feed lambda.EventSourceMapping: {<<: *stream, startingPosition: AT_TIMESTAMP}
  at: feed.startingPositionTimestamp
  fixed: {feed.startingPositionTimestamp: "2026-01-01T00:00:00Z"}

invalid_poller_limits:
  broken:
    feed lambda.EventSourceMapping: {<<: *queue, provisionedPollerConfig: {minimumPollers: 20, maximumPollers: 10}}
  at: feed.provisionedPollerConfig.minimumPollers
  fixed: {feed.provisionedPollerConfig.minimumPollers: 2}

invalid_queue_batching:
  - broken:
      feed lambda.EventSourceMapping: {<<: *queue, batchSize: 100}
    at: feed.maximumBatchingWindowInSeconds
    fixed: {feed.maximumBatchingWindowInSeconds: 5}
  - broken:
      feed lambda.EventSourceMapping:
        {functionName: orders, eventSourceArn: "arn:aws:sqs:us-east-1:123456789012:orders.fifo", batchSize: 100}
    at: feed.batchSize
    fixed: {feed.batchSize: 10}

timeout_above_queue_visibility:
  broken:
    jobs sqs.Queue: {}
    fn lambda.Function: {<<: *zip, timeout: 60}
    feed lambda.EventSourceMapping: {functionName: $fn.arn, eventSourceArn: $jobs.arn}
  at: feed.eventSourceArn
  fixed: {jobs.visibilityTimeoutSeconds: 360}
  valid: [{fn.timeout: 30}]

maximum_above_reserved_concurrency:
  broken:
    fn lambda.Function: {<<: *zip, reservedConcurrentExecutions: 2}
    feed lambda.EventSourceMapping: {<<: *queue, functionName: $fn.arn, scalingConfig: {maximumConcurrency: 10}}
  at: feed.scalingConfig.maximumConcurrency
  fixed: {fn.reservedConcurrentExecutions: 10}

event_source_mapped_twice:
  broken:
    a lambda.EventSourceMapping: *queue
    b lambda.EventSourceMapping: *queue
  at: b.eventSourceArn
  fixed: {b.functionName: audit}

too_many_event_filters:
  broken:
    feed lambda.EventSourceMapping: {<<: *queue, filterCriteria: {filters: !list [{pattern: '{"body": ["kind{n}"]}'}, 6]}}
  at: feed.filterCriteria.filters
  fixed: {feed.filterCriteria.filters: [{pattern: '{"body": ["a", "b"]}'}]}
