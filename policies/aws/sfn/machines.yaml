_machine: &machine {roleArn: $unknown, definition: !json {StartAt: Done, States: {Done: {Type: Succeed}}}}
_group: &group arn:aws:logs:us-east-1:123456789012:log-group:orders

log_destination_without_suffix:
  broken:
    flow sfn.StateMachine: {<<: *machine, loggingConfiguration: {level: ERROR, logDestination: *group}}
  at: flow.loggingConfiguration.logDestination
  fixed: {flow.loggingConfiguration.logDestination: "arn:aws:logs:us-east-1:123456789012:log-group:orders:*"}

log_level_without_destination:
  broken:
    flow sfn.StateMachine: {<<: *machine, loggingConfiguration: {level: ALL}}
  at: flow.loggingConfiguration.logDestination
  fixed: {flow.loggingConfiguration.level: "OFF"}

encryption_key_mismatch:
  broken:
    flow sfn.StateMachine: {<<: *machine, encryptionConfiguration: {type: CUSTOMER_MANAGED_KMS_KEY}}
  at: flow.encryptionConfiguration.kmsKeyId
  fixed: {flow.encryptionConfiguration.kmsKeyId: $unknown}

invalid_alias_routing:
  broken:
    live sfn.Alias: {routingConfigurations: [{stateMachineVersionArn: $unknown, weight: 1}]}
  at: live.routingConfigurations
  fixed: {"live.routingConfigurations[0].weight": 100}

alias_of_unpublished_machine:
  broken:
    flow sfn.StateMachine: *machine
    live sfn.Alias: {routingConfigurations: [{stateMachineVersionArn: $flow.stateMachineVersionArn, weight: 100}]}
  at: live.routingConfigurations
  fixed: {flow.publish: true}
