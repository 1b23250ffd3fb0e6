_fetch: &fetch
  name: Fetch
  category: Source
  owner: AWS
  provider: CodeStarSourceConnection
  version: "1"
  outputArtifacts: [source]
  configuration: {ConnectionArn: $unknown, FullRepositoryId: example/orders, BranchName: main}
_build: &build
  {name: Build, category: Build, owner: AWS, provider: CodeBuild, version: "1", inputArtifacts: [source], configuration: {ProjectName: orders}}
_source: &source {name: Source, actions: [*fetch]}
_pipeline: &pipeline
  roleArn: $unknown
  artifactStores: [{type: S3, location: artifacts}]
  stages: [*source, {name: Build, actions: [*build]}]

source_action_misplaced:
  broken:
    ship codepipeline.Pipeline:
      <<: *pipeline
      stages: [*source, {name: Build, actions: [*build, {<<: *fetch, outputArtifacts: [tools]}]}]
  at: ship.stages[1].actions[1].category
  fixed: {"ship.stages[1].actions": [*build]}

name_used_twice:
  broken:
    ship codepipeline.Pipeline: {<<: *pipeline, stages: [*source, {name: Build, actions: [*build, *build]}]}
  at: ship.stages[1].actions[1].name
  fixed: {"ship.stages[1].actions[1].name": Lint}

invalid_artifact_name:
  broken:
    ship codepipeline.Pipeline: {<<: *pipeline, stages: [*source, {name: Build, actions: [{<<: *build, outputArtifacts: [app.zip]}]}]}
  at: ship.stages[1].actions[0].outputArtifacts[0]
  fixed: {"ship.stages[1].actions[0].outputArtifacts": [app]}

input_artifact_not_produced:
  broken:
    ship codepipeline.Pipeline:
      <<: *pipeline
      stages:
        - *source
        - {name: Build, actions: [{<<: *build, outputArtifacts: [app]}, {<<: *build, name: Test, inputArtifacts: [app]}]}
  at: ship.stages[1].actions[1].inputArtifacts[0]
  fixed: {"ship.stages[1].actions[1].runOrder": 2}

variable_from_unknown_namespace:
  broken:
    ship codepipeline.Pipeline:
      <<: *pipeline
      stages: [*source, {name: Build, actions: [{<<: *build, configuration: {ProjectName: "#{Git.BranchName}"}}]}]
  at: ship.stages[1].actions[0].configuration.ProjectName
  fixed: {"ship.stages[0].actions[0].namespace": Git}

action_does_not_fit_provider:
  broken:
    ship codepipeline.Pipeline: {<<: *pipeline, stages: [*source, {name: Build, actions: [{<<: *build, category: Deploy}]}]}
  at: ship.stages[1].actions[0].category
  fixed: {"ship.stages[1].actions[0].category": Test}

invalid_action_configuration:
  broken:
    ship codepipeline.Pipeline:
      <<: *pipeline
      stages: [*source, {name: Build, actions: [{<<: *build, configuration: {ProjectName: orders, EnvironmentVariables: A=1}}]}]
  at: ship.stages[1].actions[0].configuration.EnvironmentVariables
  fixed: {"ship.stages[1].actions[0].configuration.EnvironmentVariables": !json [{name: A, value: "1"}]}

v2_feature_on_v1_pipeline:
  broken:
    ship codepipeline.Pipeline: {<<: *pipeline, executionMode: QUEUED}
  at: ship.executionMode
  fixed: {ship.pipelineType: V2}

invalid_trigger:
  broken:
    ship codepipeline.Pipeline:
      <<: *pipeline
      pipelineType: V2
      triggers:
        - providerType: CodeStarSourceConnection
          gitConfiguration: {sourceActionName: Source, pushes: [{branches: {includes: [main]}}]}
  at: ship.triggers[0].gitConfiguration.sourceActionName
  fixed: {"ship.triggers[0].gitConfiguration.sourceActionName": Fetch}

artifact_store_regions_mismatch:
  broken:
    ship codepipeline.Pipeline: {<<: *pipeline, stages: [*source, {name: Build, actions: [{<<: *build, region: eu-west-1}]}]}
  at: ship.stages[1].actions[0].region
  fixed:
    ship.artifactStores: [{type: S3, location: artifacts, region: us-east-1}, {type: S3, location: artifacts-eu, region: eu-west-1}]
  valid: [{"ship.stages[1].actions[0].region": us-east-1}]

webhook_authentication_mismatch:
  broken:
    hook codepipeline.Webhook:
      {authentication: GITHUB_HMAC, targetPipeline: ship, targetAction: Fetch, filters: [{jsonPath: $.ref, matchEquals: main}]}
  at: hook.authenticationConfiguration.secretToken
  fixed: {hook.authenticationConfiguration.secretToken: example}

role_does_not_trust_codepipeline:
  broken:
    role iam.Role:
      assumeRolePolicy: !json
        {Version: 2012-10-17, Statement: [{Effect: Allow, Principal: {Service: codebuild.amazonaws.com}, Action: "sts:AssumeRole"}]}
    ship codepipeline.Pipeline: {<<: *pipeline, roleArn: $role.arn}
  at: ship.roleArn
  fixed: {"role.assumeRolePolicy.Statement[0].Principal.Service": codepipeline.amazonaws.com}

action_mode_incomplete:
  broken:
    ship codepipeline.Pipeline:
      <<: *pipeline
      stages:
        - *source
        - name: Deploy
          actions: [{<<: *build, category: Deploy, provider: S3, configuration: {BucketName: site, Extract: "false"}}]
  at: ship.stages[1].actions[0].configuration.ObjectKey
  fixed: {"ship.stages[1].actions[0].configuration.Extract": "true"}

unknown_action_type:
  - broken:
      ship codepipeline.Pipeline: {<<: *pipeline, stages: [*source, {name: Build, actions: [{<<: *build, provider: Codebuild}]}]}
    at: ship.stages[1].actions[0].provider
    fixed: {"ship.stages[1].actions[0].provider": CodeBuild}
  - broken:
      ship codepipeline.Pipeline:
        {<<: *pipeline, stages: [*source, {name: Build, actions: [{<<: *build, owner: ThirdParty, provider: Jenkins}]}]}
    at: ship.stages[1].actions[0].owner
    fixed: {"ship.stages[1].actions": [*build]}
  - broken:
      ship codepipeline.Pipeline:
        {<<: *pipeline, stages: [{name: Source, actions: [{<<: *fetch, provider: Bitbucket}]}, {name: Build, actions: [*build]}]}
    at: ship.stages[0].actions[0].provider
    fixed: {"ship.stages[0].actions": [*fetch]}
