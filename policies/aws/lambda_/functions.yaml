_role: &role arn:aws:iam::123456789012:role/app
_zip: &zip {role: *role, runtime: python3.13, handler: app.handler, s3Bucket: artifacts, s3Key: app.zip}
_image: &image {role: *role, packageType: Image, imageUri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/app:1.0"}
_layer: &layer arn:aws:lambda:us-east-1:123456789012:layer:tools:7

zip_setting_on_image:
  broken:
    fn lambda.Function: {<<: *image, layers: [*layer]}
  at: fn.layers
  fixed: {fn.layers: null}
  valid: [{fn.layers: []}]

image_setting_on_zip:
  broken:
    fn lambda.Function: {<<: *zip, imageConfig: {commands: [app.handler]}}
  at: fn.imageConfig.commands
  fixed: {fn.imageConfig: null}

image_not_in_regional_ecr:
  - broken:
      fn lambda.Function: {<<: *image, imageUri: "public.ecr.aws/lambda/python:3.13"}
    at: fn.imageUri
    fixed: {fn lambda.Function: *image}
    valid:
      - {fn.imageUri: "123456789012.dkr-ecr.us-east-1.on.aws/team/app@sha256:0a1b"}
      - {fn.region: cn-north-1, fn.imageUri: "123456789012.dkr.ecr.cn-north-1.amazonaws.com.cn/app:1"}
  - broken:
      fn lambda.Function: {<<: *image, imageUri: "123456789012.dkr.ecr.eu-west-1.amazonaws.com/app:1.0"}
    at: fn.imageUri
    fixed: {fn lambda.Function: *image}

retired_runtime:
  broken:
    fn lambda.Function: {<<: *zip, runtime: go1.x}
  at: fn.runtime
  fixed: {fn.runtime: provided.al2023}

function_name_too_long:
  broken:
    fn lambda.Function: {<<: *zip, name: !repeat [a, 65]}
  at: fn.name
  fixed: {fn.name: !repeat [a, 64]}

reserved_environment_variable:
  broken:
    fn lambda.Function: {<<: *zip, environment: {variables: {AWS_REGION: us-east-1}}}
  at: fn.environment.variables.AWS_REGION
  fixed: {fn.environment.variables: {BUCKET_REGION: us-east-1}}
  valid: [{fn.environment.variables: {AWS_LAMBDA_EXEC_WRAPPER: /opt/wrap, TZ: UTC}}]

invalid_environment_variable_name:
  broken:
    fn lambda.Function: {<<: *zip, environment: {variables: {2FA: "on"}}}
  at: fn.environment.variables["2FA"]
  fixed: {fn.environment.variables: {MFA: "on"}}

environment_too_large:
  broken:
    fn lambda.Function: {<<: *zip, environment: {variables: {CERTIFICATE: !repeat [a, 4100]}}}
  at: fn.environment.variables
  fixed: {fn.environment.variables.CERTIFICATE: !repeat [a, 4000]}

layer_without_version:
  broken:
    fn lambda.Function: {<<: *zip, layers: ["arn:aws:lambda:us-east-1:123456789012:layer:tools"]}
  at: fn.layers[0]
  fixed: {fn.layers: [*layer]}
  valid: [{fn.layers: ["arn:aws:lambda:::awslayer:AmazonLinux1803"]}]

layer_listed_twice:
  broken:
    fn lambda.Function: {<<: *zip, layers: [*layer, "arn:aws:lambda:us-east-1:123456789012:layer:tools:8"]}
  at: fn.layers[1]
  fixed: {fn.layers: [*layer]}

log_level_with_text_format:
  broken:
    fn lambda.Function: {<<: *zip, loggingConfig: {logFormat: Text, applicationLogLevel: INFO}}
  at: fn.loggingConfig.applicationLogLevel
  fixed: {fn.loggingConfig.logFormat: JSON}

snap_start_unsupported:
  broken:
    fn lambda.Function: {<<: *zip, runtime: nodejs22.x, snapStart: {applyOn: PublishedVersions}}
  at: fn.snapStart
  fixed: {fn.snapStart: null}
  valid: [{fn.runtime: java21}, {fn.snapStart.applyOn: None}]

memory_above_default_compute:
  broken:
    fn lambda.Function: {<<: *zip, memorySize: 16384}
  at: fn.memorySize
  fixed: {fn.memorySize: 10240}

incomplete_vpc_config:
  broken:
    fn lambda.Function: {<<: *zip, vpcConfig: {subnetIds: [$unknown], securityGroupIds: []}}
  at: fn.vpcConfig.securityGroupIds
  fixed: {fn.vpcConfig.securityGroupIds: [$unknown]}
  valid: [{fn.vpcConfig.subnetIds: []}]

file_system_without_vpc:
  broken:
    fn lambda.Function: {<<: *zip, fileSystemConfig: {arn: $unknown, localMountPath: /mnt/data}}
  at: fn.vpcConfig
  fixed: {fn.vpcConfig: {subnetIds: [$unknown], securityGroupIds: [$unknown]}}

layer_without_content:
  broken:
    tools lambda.LayerVersion: {layerName: tools, s3Bucket: artifacts}
  at: tools.s3Key
  fixed: {tools.s3Key: tools.zip}

bucket_not_a_name:
  broken:
    fn lambda.Function: {<<: *zip, s3Bucket: "s3://artifacts"}
  at: fn.s3Bucket
  fixed: {fn.s3Bucket: artifacts}
