_nightly: &nightly {scheduleExpression: rate(1 day)}
_queue: &queue {rule: nightly, arn: "arn:aws:sqs:us-east-1:123456789012:jobs"}
_task: &task {rule: nightly, arn: "arn:aws:ecs:us-east-1:123456789012:cluster/main", roleArn: $unknown}

target_without_role:
  broken:
    nightly cloudwatch.EventRule: *nightly
    start cloudwatch.EventTarget: {rule: $nightly.name, arn: "arn:aws:states:us-east-1:123456789012:stateMachine:orders"}
  at: start.roleArn
  fixed: {start.roleArn: $unknown}
  valid:
    - {start.arn: "arn:aws:lambda:us-east-1:123456789012:function:orders"}

log_group_target_unfit:
  broken:
    log cloudwatch.EventTarget: {rule: nightly, arn: "arn:aws:logs:us-east-1:123456789012:log-group:/aws/events/all", roleArn: $unknown}
  at: log.roleArn
  fixed: {log.roleArn: null}

role_does_not_trust_events:
  broken:
    sender iam.Role:
      assumeRolePolicy: !json {Version: 2012-10-17, Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: lambda.amazonaws.com}}]}
    nightly cloudwatch.EventRule: {<<: *nightly, roleArn: $sender.arn}
  at: nightly.roleArn
  fixed: {"sender.assumeRolePolicy.Statement[0].Principal.Service": events.amazonaws.com}

target_parameters_unfit:
  - broken:
      jobs sqs.Queue: {name: jobs.fifo, fifoQueue: true, contentBasedDeduplication: true}
      send cloudwatch.EventTarget: {rule: nightly, arn: $jobs.arn}
    at: send.sqsTarget.messageGroupId
    fixed: {send.sqsTarget: {messageGroupId: nightly}}
  - broken:
      run cloudwatch.EventTarget: *task
    at: run.ecsTarget
    fixed: {run.ecsTarget: {taskDefinitionArn: $unknown}}

target_type_unsupported:
  broken:
    run cloudwatch.EventTarget: {<<: *task, arn: "arn:aws:ecs:us-east-1:123456789012:task-definition/report:1", ecsTarget: {taskDefinitionArn: $unknown}}
  at: run.arn
  fixed: {run.arn: "arn:aws:ecs:us-east-1:123456789012:cluster/main"}

task_target_unfit_for_launch_type:
  - broken:
      run cloudwatch.EventTarget: {<<: *task, ecsTarget: {taskDefinitionArn: $unknown, launchType: FARGATE}}
    at: run.ecsTarget.networkConfiguration
    fixed: {run.ecsTarget.networkConfiguration: {subnets: [$unknown]}}
    valid:
      - {run.ecsTarget.launchType: EC2}
  - broken:
      run cloudwatch.EventTarget:
        <<: *task
        ecsTarget: {taskDefinitionArn: $unknown, launchType: FARGATE, networkConfiguration: {subnets: [10.0.1.0/24]}}
    at: run.ecsTarget.networkConfiguration.subnets[0]
    fixed: {run.ecsTarget.networkConfiguration.subnets: [subnet-0a1b2c3d4e5f60001]}

dead_letter_queue_not_standard:
  broken:
    send cloudwatch.EventTarget: {<<: *queue, deadLetterConfig: {arn: "arn:aws:sqs:us-east-1:123456789012:dead.fifo"}}
  at: send.deadLetterConfig.arn
  fixed: {send.deadLetterConfig.arn: "arn:aws:sqs:us-east-1:123456789012:dead"}

bus_target_with_input:
  broken:
    forward cloudwatch.EventTarget: {rule: nightly, arn: "arn:aws:events:us-east-1:210987654321:event-bus/central", roleArn: $unknown, inputPath: $.detail}
  at: forward.inputPath
  fixed: {forward.inputPath: null}

target_on_other_bus_than_rule:
  broken:
    orders cloudwatch.EventRule: {eventBusName: shop, eventPattern: !json {source: [shop]}}
    send cloudwatch.EventTarget: {<<: *queue, rule: $orders.name}
  at: send.eventBusName
  fixed: {send.eventBusName: shop}
  valid:
    - {send.eventBusName: "arn:aws:events:us-east-1:123456789012:event-bus/shop"}
    - {orders.name: orders, twin cloudwatch.EventRule: {name: orders, eventPattern: !json {source: [shop]}}}

too_many_targets:
  broken:
    a cloudwatch.EventTarget: *queue
    b cloudwatch.EventTarget: *queue
    c cloudwatch.EventTarget: *queue
    d cloudwatch.EventTarget: *queue
    e cloudwatch.EventTarget: *queue
    f cloudwatch.EventTarget: *queue
  at: f.rule
  fixed: {f.rule: nightly-2}
  valid:
    - {f.eventBusName: shop}

target_id_repeated:
  broken:
    a cloudwatch.EventTarget: {<<: *queue, targetId: send}
    b cloudwatch.EventTarget: {<<: *queue, targetId: send}
  at: b.targetId
  fixed: {b.targetId: send-again}

input_path_malformed:
  broken:
    send cloudwatch.EventTarget: {<<: *queue, inputTransformer: {inputPaths: {state: detail.state}, inputTemplate: '"<state>"'}}
  at: send.inputTransformer.inputPaths.state
  fixed: {send.inputTransformer.inputPaths.state: "$.detail.states[0]"}
  valid:
    - {send.inputTransformer: null, send.inputPath: "$['detail']"}

input_template_invalid:
  - broken:
      send cloudwatch.EventTarget: {<<: *queue, inputTransformer: {inputPaths: {state: "$.detail.states[0]"}, inputTemplate: The job is <state>}}
    at: send.inputTransformer.inputTemplate
    fixed: {send.inputTransformer.inputTemplate: '"The job is <state>"'}
    valid:
      - {send.inputTransformer.inputTemplate: '{"state": <state>, "event": <aws.events.event.json>}'}
      - {send.inputTransformer.inputTemplate: "\"First line\"\n\"Then <state>\"\n"}
  - broken:
      send cloudwatch.EventTarget: {<<: *queue, inputTransformer: {inputPaths: {state: "$.detail.states[0]"}, inputTemplate: '{"state": <status>}'}}
    at: send.inputTransformer.inputTemplate
    fixed: {send.inputTransformer.inputTemplate: '{"state": <state>}'}
