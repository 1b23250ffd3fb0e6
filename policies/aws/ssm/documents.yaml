_step: &step {name: greet, action: "aws:runShellScript", inputs: {runCommand: [echo hello]}}
_hello: &hello {name: hello, documentType: Command, content: !json {schemaVersion: "2.2", mainSteps: [*step]}}
_yaml: &yaml |
  schemaVersion: "2.2"
  mainSteps:
    - name: greet
      action: aws:runShellScript
      inputs:
        runCommand: [echo hello]

document_name_reserved:
  broken:
    hello ssm.Document: {<<: *hello, name: AWS-Hello}
  at: hello.name
  fixed: {hello.name: Example-Hello}

document_content_unreadable:
  broken:
    hello ssm.Document: {<<: *hello, content: *yaml}
  at: hello.content
  fixed: {hello.documentFormat: YAML}

document_schema_mismatch:
  - broken:
      hello ssm.Document: {<<: *hello, documentType: Automation, documentFormat: YAML, content: *yaml}
    at: hello.content.schemaVersion
    fixed: {hello.documentType: Command}
  - broken:
      hello ssm.Document: {<<: *hello, content: !json {schemaVersion: "1.2", mainSteps: [*step]}}
    at: hello.content.runtimeConfig
    fixed: {hello.content.schemaVersion: "2.2"}

document_step_invalid:
  - broken:
      hello ssm.Document: {<<: *hello, content: !json {schemaVersion: "2.2", mainSteps: [*step, *step]}}
    at: hello.content.mainSteps[1].name
    fixed: {"hello.content.mainSteps[1].name": greetAgain}
  - broken:
      wait ssm.Document:
        documentType: Automation
        content: !json {schemaVersion: "0.3", mainSteps: [{name: wait, action: "aws:sleep", inputs: {Duration: PT1M}, nextStep: stop}]}
    at: wait.content.mainSteps[0].nextStep
    fixed: {"wait.content.mainSteps[0].nextStep": null}

document_action_misused:
  - broken:
      hello ssm.Document: {<<: *hello, documentType: Automation, content: !json {schemaVersion: "0.3", mainSteps: [*step]}}
    at: hello.content.mainSteps[0].action
    fixed: {hello ssm.Document: *hello}
  - broken:
      hello ssm.Document: {<<: *hello, content: !json {schemaVersion: "2.2", mainSteps: [{<<: *step, inputs: {commands: [uptime]}}]}}
    at: hello.content.mainSteps[0].inputs.runCommand
    fixed: {"hello.content.mainSteps[0].inputs": {runCommand: [uptime]}}

document_flow_invalid:
  broken:
    wait ssm.Document:
      documentType: Automation
      content: !json
        schemaVersion: "0.3"
        mainSteps:
          - {name: wait, action: "aws:sleep", inputs: {Duration: PT1M}, onFailure: "step:retry", onCancel: Abort, isEnd: true}
  at: wait.content.mainSteps[0].onFailure
  fixed: {"wait.content.mainSteps[0].onFailure": Abort}

document_parameter_invalid:
  broken:
    hello ssm.Document:
      <<: *hello
      content: !json {schemaVersion: "2.2", mainSteps: [{<<: *step, inputs: {runCommand: ["echo {{ Message }}"]}}]}
  at: hello.content.mainSteps
  fixed: {hello.content.parameters: {Message: {type: String, default: hi, allowedValues: [hi, bye]}}}
