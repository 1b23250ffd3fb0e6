_web: &web {name: web, image: "nginx:1.27"}
_fargate: &fargate
  family: web
  requiresCompatibilities: [FARGATE]
  networkMode: awsvpc
  cpu: "256"
  memory: "512"
  containerDefinitions: !json [*web]

incomplete_fargate_task:
  broken:
    task ecs.TaskDefinition: {<<: *fargate, networkMode: bridge}
  at: task.networkMode
  fixed: {task.networkMode: awsvpc}
  valid: [{task.requiresCompatibilities: [EC2]}]

invalid_task_size:
  broken:
    task ecs.TaskDefinition: {<<: *fargate, cpu: "1024"}
  at: task.memory
  fixed: {task.memory: "2048"}
  valid:
    - {task.cpu: .25 vCPU, task.memory: 0.5GB}
    - {task.cpu: "32768", task.memory: "61440"}
    - {task.requiresCompatibilities: [EC2]}

container_without_memory:
  broken:
    task ecs.TaskDefinition: {family: web, containerDefinitions: !json [*web]}
  at: task.containerDefinitions[0].memory
  fixed: {task.memory: "512"}
  valid: [{"task.containerDefinitions[0].MemoryReservation": 128}]

containers_larger_than_task:
  - broken:
      task ecs.TaskDefinition: {<<: *fargate, containerDefinitions: !json [{<<: *web, memory: 1024}]}
    at: task.containerDefinitions[0].memory
    fixed: {task.memory: "1024"}
    valid: [{task.memory: 1 GB}]
  - broken:
      task ecs.TaskDefinition:
        {<<: *fargate, containerDefinitions: !json [{<<: *web, cpu: 256}, {name: agent, image: agent, cpu: 10}]}
    at: task.cpu
    fixed: {"task.containerDefinitions[0].cpu": 246}

setting_unsupported_on_fargate:
  broken:
    task ecs.TaskDefinition: {<<: *fargate, containerDefinitions: !json [{<<: *web, privileged: true}]}
  at: task.containerDefinitions[0].privileged
  fixed: {"task.containerDefinitions[0].privileged": false}

setting_unsupported_in_network_mode:
  broken:
    task ecs.TaskDefinition: {<<: *fargate, containerDefinitions: !json [{<<: *web, hostname: web, links: []}]}
  at: task.containerDefinitions[0].hostname
  fixed: {"task.containerDefinitions[0].hostname": null}

task_without_execution_role:
  broken:
    task ecs.TaskDefinition:
      {<<: *fargate, containerDefinitions: !json [{name: web, image: "123456789012.dkr.ecr.us-east-1.amazonaws.com/web:1"}]}
  at: task.executionRoleArn
  fixed: {task.executionRoleArn: $unknown}
  valid: [{task.requiresCompatibilities: [EC2]}]

mount_of_undeclared_volume:
  broken:
    task ecs.TaskDefinition:
      {<<: *fargate, containerDefinitions: !json [{<<: *web, mountPoints: [{sourceVolume: data, containerPath: /data}]}]}
  at: task.containerDefinitions[0].mountPoints[0].sourceVolume
  fixed: {task.volumes: [{name: data}]}

invalid_volume:
  broken:
    task ecs.TaskDefinition: {<<: *fargate, volumes: [{name: docker.sock}]}
  at: task.volumes[0].name
  fixed: {"task.volumes[0].name": docker-sock}

incomplete_efs_authorization:
  broken:
    task ecs.TaskDefinition:
      <<: *fargate
      volumes:
        - name: data
          efsVolumeConfiguration: {fileSystemId: $unknown, authorizationConfig: {accessPointId: fsap-0a1b2c3d4e5f60001}}
  at: task.volumes[0].efsVolumeConfiguration.transitEncryption
  fixed: {"task.volumes[0].efsVolumeConfiguration.transitEncryption": ENABLED}

setting_unsupported_on_platform:
  broken:
    task ecs.TaskDefinition: {<<: *fargate, requiresCompatibilities: [EC2], ephemeralStorage: {sizeInGib: 50}}
  at: task.ephemeralStorage
  fixed: {task.requiresCompatibilities: [FARGATE]}

efs_reference_not_an_id:
  broken:
    task ecs.TaskDefinition:
      {<<: *fargate, volumes: [{name: data, efsVolumeConfiguration: {fileSystemId: fs-0a1b2c3d.efs.us-east-1.amazonaws.com}}]}
  at: task.volumes[0].efsVolumeConfiguration.fileSystemId
  fixed: {"task.volumes[0].efsVolumeConfiguration.fileSystemId": fs-0a1b2c3d}
