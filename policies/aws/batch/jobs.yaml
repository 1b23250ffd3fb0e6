_sizes: &sizes [{type: VCPU, value: "1"}, {type: MEMORY, value: "2048"}]
_container: &container {image: busybox, resourceRequirements: *sizes}
_fargate: &fargate {<<: *container, executionRoleArn: "arn:aws:iam::123456789012:role/execution"}

job_properties_mismatch:
  broken:
    job batch.JobDefinition: {type: container}
  at: job.containerProperties
  fixed: {job.containerProperties: !json {<<: *container}}

incomplete_job_container:
  broken:
    job batch.JobDefinition: {type: container, containerProperties: !json {image: busybox, vcpus: 1}}
  at: job.containerProperties.resourceRequirements
  fixed: {job.containerProperties: !json {<<: *container}}
  valid:
    - {job.containerProperties.Memory: 512}
    - job.platformCapabilities: [MANAGED_INSTANCES]
      job.containerProperties: !json {<<: *fargate, resourceRequirements: [{type: VCPU, value: "0.5"}, {type: MEMORY, value: "1024"}]}

job_setting_for_other_platform:
  broken:
    job batch.JobDefinition: {type: container, platformCapabilities: [FARGATE], containerProperties: !json {<<: *container}}
  at: job.containerProperties.executionRoleArn
  fixed: {job.containerProperties: !json {<<: *fargate}}
  valid: [{job.platformCapabilities: null}]

invalid_fargate_job_size:
  broken:
    job batch.JobDefinition:
      type: container
      platformCapabilities: [FARGATE]
      containerProperties: !json {<<: *fargate, resourceRequirements: [{type: VCPU, value: "1"}, {type: MEMORY, value: "512"}]}
  at: job.containerProperties.resourceRequirements[1].value
  fixed: {"job.containerProperties.resourceRequirements[0].value": "0.25"}

invalid_job_container_reference:
  broken:
    job batch.JobDefinition:
      {type: container, containerProperties: !json {<<: *container, mountPoints: [{sourceVolume: data, containerPath: /data}]}}
  at: job.containerProperties.mountPoints[0].sourceVolume
  fixed: {job.containerProperties.volumes: [{name: data}]}

invalid_retry_condition:
  broken:
    job batch.JobDefinition:
      {type: container, containerProperties: !json {<<: *container}, retryStrategy: {attempts: 3, evaluateOnExits: [{action: EXIT}]}}
  at: job.retryStrategy.evaluateOnExits[0].onExitCode
  fixed: {"job.retryStrategy.evaluateOnExits[0].onReason": "*"}

invalid_node_ranges:
  broken:
    job batch.JobDefinition:
      type: multinode
      nodeProperties: !json {numNodes: 2, mainNode: 0, nodeRangeProperties: [{targetNodes: "0:2", container: *container}]}
  at: job.nodeProperties.nodeRangeProperties[0].targetNodes
  fixed: {"job.nodeProperties.nodeRangeProperties[0].targetNodes": "0:"}
