_environment: &environment {type: LINUX_CONTAINER, computeType: BUILD_GENERAL1_SMALL, image: "aws/codebuild/standard:7.0"}
_github: &github {type: GITHUB, location: "https://github.com/example/orders.git"}
_project: &project {name: orders, serviceRole: $unknown, environment: *environment, source: *github, artifacts: {type: NO_ARTIFACTS}}
_piped: &piped {<<: *project, source: {type: CODEPIPELINE}, artifacts: {type: CODEPIPELINE}}

pipeline_type_on_one_side:
  broken:
    build codebuild.Project: {<<: *project, source: {type: CODEPIPELINE}}
  at: build.artifacts.type
  fixed: {build.artifacts.type: CODEPIPELINE}

invalid_source_location:
  broken:
    build codebuild.Project: {<<: *project, source: {type: NO_SOURCE, buildspec: buildspec.yml}}
  at: build.source.buildspec
  fixed: {build.source.buildspec: "version: 0.2\nphases: {build: {commands: [make]}}"}
  valid: [{build.source: *github}]

setting_for_other_source_type:
  broken:
    build codebuild.Project: {<<: *piped, badgeEnabled: true}
  at: build.badgeEnabled
  fixed: {build.badgeEnabled: false}

storage_without_location:
  broken:
    build codebuild.Project: {<<: *project, artifacts: {type: S3}}
  at: build.artifacts.location
  fixed: {build.artifacts.location: artifacts}

invalid_secondary_identifier:
  broken:
    build codebuild.Project: {<<: *project, secondarySources: [{<<: *github, sourceIdentifier: shared-tools}]}
  at: build.secondarySources[0].sourceIdentifier
  fixed: {"build.secondarySources[0].sourceIdentifier": shared_tools}

compute_type_mismatch:
  broken:
    build codebuild.Project: {<<: *project, environment: {<<: *environment, computeType: BUILD_LAMBDA_1GB}}
  at: build.environment.computeType
  fixed:
    build.environment.type: LINUX_LAMBDA_CONTAINER
    build.environment.image: aws/codebuild/amazonlinux-x86_64-lambda-standard:python3.12

setting_unsupported_by_environment:
  broken:
    build codebuild.Project:
      <<: *project
      environment:
        type: ARM_LAMBDA_CONTAINER
        computeType: BUILD_LAMBDA_1GB
        image: aws/codebuild/amazonlinux-aarch64-lambda-standard:python3.12
        privilegedMode: true
  at: build.environment.privilegedMode
  fixed: {build.environment.privilegedMode: false}

image_credentials_mismatch:
  broken:
    build codebuild.Project: {<<: *project, environment: {<<: *environment, imagePullCredentialsType: SERVICE_ROLE}}
  at: build.environment.imagePullCredentialsType
  fixed: {build.environment.imagePullCredentialsType: CODEBUILD}

invalid_environment_variable:
  broken:
    build codebuild.Project:
      {<<: *project, environment: {<<: *environment, environmentVariables: [{name: STAGE, value: a}, {name: STAGE, value: b}]}}
  at: build.environment.environmentVariables[1].name
  fixed: {"build.environment.environmentVariables[1].name": COLOUR}

invalid_webhook_filter:
  broken:
    hook codebuild.Webhook: {projectName: orders, filterGroups: [{filters: [{type: HEAD_REF, pattern: main}]}]}
  at: hook.filterGroups[0].filters
  fixed: {"hook.filterGroups[0].filters[1]": {type: EVENT, pattern: "PUSH, PULL_REQUEST_MERGED"}}

webhook_unsupported_by_project:
  broken:
    build codebuild.Project: *piped
    hook codebuild.Webhook: {projectName: $build.name}
  at: hook.projectName
  fixed: {build codebuild.Project: *project}

credential_type_mismatch:
  broken:
    login codebuild.SourceCredential: {authType: BASIC_AUTH, serverType: BITBUCKET, token: example}
  at: login.userName
  fixed: {login.userName: builder}

role_does_not_trust_codebuild:
  broken:
    role iam.Role:
      assumeRolePolicy: !json
        {Version: 2012-10-17, Statement: [{Effect: Allow, Principal: {Service: codepipeline.amazonaws.com}, Action: "sts:AssumeRole"}]}
    build codebuild.Project: {<<: *project, serviceRole: $role.arn}
  at: build.serviceRole
  fixed: {"role.assumeRolePolicy.Statement[0].Principal.Service": codebuild.amazonaws.com}

setting_for_other_storage_type:
  broken:
    build codebuild.Project: {<<: *project, artifacts: {type: NO_ARTIFACTS, location: artifacts}}
  at: build.artifacts.location
  fixed: {build.artifacts.type: S3}

network_spans_vpcs:
  broken:
    a ec2.Vpc: {cidrBlock: 10.0.0.0/16}
    b ec2.Vpc: {cidrBlock: 10.1.0.0/16}
    private ec2.Subnet: {vpcId: $a.id, cidrBlock: 10.0.0.0/24}
    group ec2.SecurityGroup: {vpcId: $b.id}
    build codebuild.Project: {<<: *project, vpcConfig: {vpcId: $a.id, subnets: [$private.id], securityGroupIds: [$group.id]}}
  at: build.vpcConfig.securityGroupIds
  fixed: {group.vpcId: $a.id}

role_cannot_join_vpc:
  broken:
    role iam.Role:
      assumeRolePolicy: !json
        {Version: 2012-10-17, Statement: [{Effect: Allow, Principal: {Service: codebuild.amazonaws.com}, Action: "sts:AssumeRole"}]}
    build codebuild.Project:
      {<<: *project, serviceRole: $role.arn, vpcConfig: {vpcId: $unknown, subnets: [$unknown], securityGroupIds: [$unknown]}}
  at: build.vpcConfig
  fixed: {network iam.RolePolicy: {role: $role.id, policy: $unknown}}

withdrawn_curated_image:
  broken:
    build codebuild.Project: {<<: *project, environment: {<<: *environment, image: "aws/codebuild/nodejs:10.1.0"}}
  at: build.environment.image
  fixed: {build.environment: *environment}
