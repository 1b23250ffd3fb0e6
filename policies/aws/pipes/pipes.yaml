_pipe: &pipe
  roleArn: $unknown
  source: arn:aws:sqs:us-east-1:123456789012:orders
  target: arn:aws:events:us-east-1:123456789012:event-bus/shop

role_unfit:
  broken:
    mover iam.Role:
      assumeRolePolicy: !json {Version: 2012-10-17, Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: events.amazonaws.com}}]}
      managedPolicyArns: ["arn:aws:iam::aws:policy/AmazonSQSFullAccess"]
    orders pipes.Pipe: {<<: *pipe, roleArn: $mover.arn}
  at: orders.roleArn
  fixed: {"mover.assumeRolePolicy.Statement[0].Principal.Service": pipes.amazonaws.com}

source_parameters_unfit:
  broken:
    orders pipes.Pipe: {<<: *pipe, source: "arn:aws:kinesis:us-east-1:123456789012:stream/orders"}
  at: orders.sourceParameters.kinesisStreamParameters
  fixed: {orders.sourceParameters: {kinesisStreamParameters: {startingPosition: LATEST}}}
  valid:
    - brokers msk.Cluster:
        kafkaVersion: 3.9.x
        numberOfBrokerNodes: 2
        brokerNodeGroupInfo: {instanceType: kafka.m5.large, clientSubnets: $unknown, securityGroups: $unknown}
      orders.source: $brokers.bootstrapBrokersTls
      orders.sourceParameters: {selfManagedKafkaParameters: {topicName: orders}}

target_parameters_unfit:
  broken:
    orders pipes.Pipe: {<<: *pipe, target: "arn:aws:sqs:us-east-1:123456789012:jobs.fifo"}
  at: orders.targetParameters.sqsQueueParameters.messageGroupId
  fixed: {orders.targetParameters: {sqsQueueParameters: {messageGroupId: orders}}}

stage_type_unsupported:
  broken:
    orders pipes.Pipe: {<<: *pipe, source: "arn:aws:sns:us-east-1:123456789012:orders"}
  at: orders.source
  fixed: {orders.source: "arn:aws:sqs:us-east-1:123456789012:orders"}

batch_too_large:
  broken:
    orders pipes.Pipe: {<<: *pipe, sourceParameters: {sqsQueueParameters: {batchSize: 100, maximumBatchingWindowInSeconds: 5}}}
  at: orders.sourceParameters.sqsQueueParameters.batchSize
  fixed: {orders.sourceParameters.sqsQueueParameters.batchSize: 10}
  valid:
    - {orders.target: "arn:aws:lambda:us-east-1:123456789012:function:orders"}

logging_without_destination:
  broken:
    orders pipes.Pipe: {<<: *pipe, logConfiguration: {level: ERROR}}
  at: orders.logConfiguration.cloudwatchLogsLogDestination
  fixed: {orders.logConfiguration.cloudwatchLogsLogDestination: {logGroupArn: $unknown}}

batching_window_outlasts_records:
  broken:
    orders pipes.Pipe:
      <<: *pipe
      source: arn:aws:kinesis:us-east-1:123456789012:stream/orders
      sourceParameters:
        kinesisStreamParameters: {startingPosition: LATEST, maximumRecordAgeInSeconds: 60, maximumBatchingWindowInSeconds: 120}
  at: orders.sourceParameters.kinesisStreamParameters.maximumBatchingWindowInSeconds
  fixed: {orders.sourceParameters.kinesisStreamParameters.maximumRecordAgeInSeconds: 600}
  valid:
    - {orders.sourceParameters.kinesisStreamParameters.maximumRecordAgeInSeconds: -1}
