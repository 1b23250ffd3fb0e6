_step: &step {name: greet, action: "aws:runShellScript", inputs: {runCommand: [echo hello]}}
_hello: &hello {name: hello, documentType: Command, content: !json {schemaVersion: "2.2", mainSteps: [*step]}}
_targets: &targets [{key: "tag:Role", values: [web]}]

association_waits_without_cron:
  broken:
    patch ssm.Association:
      {name: AWS-UpdateSSMAgent, targets: *targets, scheduleExpression: rate(7 days), applyOnlyAtCronInterval: true}
  at: patch.applyOnlyAtCronInterval
  fixed: {patch.scheduleExpression: "cron(0 2 ? * SUN *)"}

association_disagrees_with_document:
  broken:
    hello ssm.Document: *hello
    greet ssm.Association: {name: $hello.name, targets: *targets, parameters: {Message: hi}}
  at: greet.parameters.Message
  fixed: {greet.parameters: null}

aws_document_parameter_invalid:
  broken:
    patch ssm.Association: {name: AWS-RunPatchBaseline, targets: *targets, parameters: {Operation: Install, RebootOption: Reboot}}
  at: patch.parameters.RebootOption
  fixed: {patch.parameters.RebootOption: RebootIfNeeded}

automation_association_incomplete:
  broken:
    stop ssm.Association: {name: AWS-StopEC2Instance, targets: *targets}
  at: stop.automationTargetParameterName
  fixed: {stop.automationTargetParameterName: InstanceId}
  valid: [{stop.targets: null, stop.parameters: {InstanceId: i-0123456789abcdef0}}]

task_document_of_other_type:
  broken:
    stop ssm.MaintenanceWindowTask: {windowId: $unknown, taskType: LAMBDA, taskArn: AWS-StopEC2Instance}
  at: stop.taskType
  fixed: {stop.taskType: AUTOMATION}

association_document_not_runnable:
  broken:
    agent ssm.Document: {name: agent, documentType: Package, content: !json {schemaVersion: "2.0", version: 1.0.0}}
    install ssm.Association: {name: $agent.name, targets: *targets}
  at: install.name
  fixed: {install.name: AWS-ConfigureAWSPackage, install.parameters: {action: Install, name: agent}}
