_script: &script {scriptLocation: "s3://example-code/job.py"}
_job: &job {roleArn: $unknown, glueVersion: "5.0", command: *script}
_trigger: &trigger {type: ON_DEMAND, actions: [{jobName: load}]}

job_command_invalid:
  broken:
    load glue.Job: {<<: *job, command: {<<: *script, name: load}}
  at: load.command.name
  fixed: {load.command.name: glueetl}

python_shell_capacity_invalid:
  broken:
    load glue.Job: {roleArn: $unknown, command: {<<: *script, name: pythonshell}, maxCapacity: 2}
  at: load.maxCapacity
  fixed: {load.maxCapacity: 1}
  valid: [{load.maxCapacity: 0.0625}]

spark_capacity_invalid:
  broken:
    load glue.Job: {<<: *job, workerType: G.1X}
  at: load.numberOfWorkers
  fixed: {load.numberOfWorkers: 2}

job_setting_unsupported:
  broken:
    load glue.Job: {<<: *job, workerType: G.025X, numberOfWorkers: 2}
  at: load.workerType
  fixed: {load.workerType: G.1X}
  valid: [{load.command.name: gluestreaming}]

job_version_unavailable:
  broken:
    load glue.Job: {<<: *job, glueVersion: "2.0"}
  at: load.glueVersion
  fixed: {load.glueVersion: "5.0"}

trigger_type_mismatch:
  broken:
    nightly glue.Trigger: {<<: *trigger, type: SCHEDULED}
  at: nightly.schedule
  fixed: {nightly.schedule: "cron(0 2 * * ? *)"}

trigger_subject_ambiguous:
  broken:
    after glue.Trigger: {<<: *trigger, type: CONDITIONAL, predicate: {conditions: [{crawlerName: landing, state: SUCCEEDED}]}}
  at: after.predicate.conditions[0].crawlState
  fixed: {"after.predicate.conditions[0]": {crawlerName: landing, crawlState: SUCCEEDED}}

workflow_with_two_start_triggers:
  broken:
    manual glue.Trigger: {<<: *trigger, workflowName: ingest}
    nightly glue.Trigger: {<<: *trigger, workflowName: ingest, type: SCHEDULED, schedule: "cron(0 2 * * ? *)"}
  at: nightly.type
  fixed: {manual: null}

trigger_starts_what_it_watches:
  broken:
    next glue.Trigger:
      {type: CONDITIONAL, actions: [{jobName: load}], predicate: {conditions: [{jobName: load, state: SUCCEEDED}]}}
  at: next.actions[0].jobName
  fixed: {"next.actions[0].jobName": report}
  valid:
    - {"next.actions[0]": {crawlerName: load}}

job_role_not_assumable:
  broken:
    role iam.Role:
      assumeRolePolicy: !json
        Version: 2012-10-17
        Statement: [{Effect: Allow, Principal: {Service: lambda.amazonaws.com}, Action: "sts:AssumeRole"}]
    load glue.Job: {<<: *job, roleArn: $role.arn}
  at: load.roleArn
  fixed: {"role.assumeRolePolicy.Statement[0].Principal.Service": glue.amazonaws.com}
