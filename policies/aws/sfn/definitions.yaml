_work: &work {Type: Task, Resource: "arn:aws:states:::lambda:invoke", Parameters: {FunctionName: orders}, End: true}

broken_state_graph:
  broken:
    flow sfn.StateMachine: {roleArn: $unknown, definition: !json {StartAt: Start, States: {Work: *work}}}
  at: flow.definition.StartAt
  fixed: {flow.definition.StartAt: Work}
  valid: [{flow.definition.States.Start: {Type: Parallel, Next: Work, Branches: [{StartAt: A, States: {A: {Type: Succeed}}}]}}]

invalid_state:
  broken:
    flow sfn.StateMachine: {roleArn: $unknown, definition: !json {StartAt: Done, States: {Done: {Type: Succeed, End: true}}}}
  at: flow.definition.States.Done.End
  fixed: {flow.definition.States.Done.End: null}

query_language_mismatch:
  broken:
    flow sfn.StateMachine: {roleArn: $unknown, definition: !json {QueryLanguage: JSONata, StartAt: Work, States: {Work: *work}}}
  at: flow.definition.States.Work.Parameters
  fixed: {flow.definition.QueryLanguage: null}

express_machine_that_waits:
  broken:
    flow sfn.StateMachine:
      roleArn: $unknown
      type: EXPRESS
      definition: !json {StartAt: Work, States: {Work: {<<: *work, Resource: "arn:aws:states:::lambda:invoke.waitForTaskToken"}}}
  at: flow.definition.States.Work.Resource
  fixed: {flow.type: STANDARD}
