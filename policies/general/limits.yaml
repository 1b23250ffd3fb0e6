api_limit_length:
  broken:
    search kinesis.StreamConsumer: {name: !repeat [a, 129], streamArn: $unknown}
  at: search.name
  fixed: {search.name: !repeat [a, 128]}

api_limit_pattern:
  - broken:
      reports resourcegroups.Group: {name: reports, description: "Reports (monthly)"}
    at: reports.description
    fixed: {reports.description: Monthly reports}
    valid: [{reports.description: ""}]
  - broken:
      office route53.ResolverFirewallRuleGroup: {name: office.example}
    at: office.name
    fixed: {office.name: office example}

api_limit_range:
  broken:
    web vpclattice.Listener:
      {name: web, protocol: HTTP, port: 80800, serviceIdentifier: $unknown, defaultAction: {fixedResponse: {statusCode: 404}}}
  at: web.port
  fixed: {web.port: 8080}
  valid: [{web.port: 0}]

api_limit_list_size:
  broken:
    desks appstream.Fleet:
      name: desks
      instanceType: stream.standard.small
      imageName: office
      computeCapacity: {desiredInstances: 1}
      vpcConfig: {securityGroupIds: !list ["sg-0000000{n}", 6]}
  at: desks.vpcConfig.securityGroupIds
  fixed: {desks.vpcConfig.securityGroupIds: !list ["sg-0000000{n}", 5]}
  valid: [{desks.vpcConfig.securityGroupIds: !list [sg-00000001, 6]}]

api_limit_enum:
  broken:
    patches ssm.MaintenanceWindowTask:
      {windowId: $unknown, taskType: AUTOMATION, taskArn: AWS-RestartEC2Instance, cutoffBehavior: STOP_TASK}
  at: patches.cutoffBehavior
  fixed: {patches.cutoffBehavior: CANCEL_TASK}
