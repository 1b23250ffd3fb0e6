_web: &web {name: web, image: "nginx:1.27"}
_task: &task {family: web, networkMode: awsvpc, memory: "512", executionRoleArn: $unknown}

invalid_container_name:
  broken:
    task ecs.TaskDefinition: {<<: *task, containerDefinitions: !json [{name: web.app, image: nginx}]}
  at: task.containerDefinitions[0].name
  fixed: {"task.containerDefinitions[0].name": web-app}
  valid: [{task.containerDefinitions: !json [{Name: web, Image: nginx}]}]

invalid_container_image:
  broken:
    task ecs.TaskDefinition: {<<: *task, containerDefinitions: !json [{name: web, image: "${repository}:latest"}]}
  at: task.containerDefinitions[0].image
  fixed: {"task.containerDefinitions[0].image": "nginx:latest"}
  valid: [{"task.containerDefinitions[0].image": !repeat ["nginx:1@sha256:", a, 64]}]

no_essential_container:
  broken:
    task ecs.TaskDefinition: {<<: *task, containerDefinitions: !json [{<<: *web, essential: false}]}
  at: task.containerDefinitions
  fixed: {"task.containerDefinitions[0].essential": null}

task_definition_too_large:
  broken:
    task ecs.TaskDefinition: {<<: *task, containerDefinitions: !json [*web, *web, *web, *web, *web, *web, *web, *web, *web, *web, *web]}
  at: task.containerDefinitions
  fixed: {task.containerDefinitions: !json [*web]}

host_port_differs:
  broken:
    task ecs.TaskDefinition:
      {<<: *task, containerDefinitions: !json [{<<: *web, portMappings: [{containerPort: 8080, hostPort: 80}]}]}
  at: task.containerDefinitions[0].portMappings[0].hostPort
  fixed: {"task.containerDefinitions[0].portMappings[0].hostPort": 8080}
  valid: [{task.networkMode: bridge}, {"task.containerDefinitions[0].portMappings[0].hostPort": 0}]

invalid_port_mapping:
  broken:
    task ecs.TaskDefinition: {<<: *task, containerDefinitions: !json [{<<: *web, portMappings: [{hostPort: 80}]}]}
  at: task.containerDefinitions[0].portMappings[0].containerPort
  fixed: {"task.containerDefinitions[0].portMappings[0].containerPort": 80}
  valid: [{"task.containerDefinitions[0].portMappings": [{containerPortRange: 8000-8010}]}]

port_mapped_twice:
  broken:
    task ecs.TaskDefinition:
      <<: *task
      containerDefinitions: !json
        - {<<: *web, portMappings: [{containerPort: 80}]}
        - {name: api, image: api, portMappings: [{containerPort: 80}]}
  at: task.containerDefinitions[1].portMappings[0].containerPort
  fixed: {"task.containerDefinitions[1].portMappings[0].containerPort": 8080}
  valid: [{task.networkMode: bridge}, {"task.containerDefinitions[1].portMappings[0].protocol": udp}]

invalid_container_health_check:
  broken:
    task ecs.TaskDefinition:
      {<<: *task, containerDefinitions: !json [{<<: *web, healthCheck: {command: [CMD, /check], startPeriod: 600}}]}
  at: task.containerDefinitions[0].healthCheck.startPeriod
  fixed: {"task.containerDefinitions[0].healthCheck.startPeriod": 300}

reference_to_unknown_container:
  broken:
    task ecs.TaskDefinition:
      {<<: *task, containerDefinitions: !json [{<<: *web, dependsOn: [{containerName: agent, condition: START}]}]}
  at: task.containerDefinitions[0].dependsOn[0].containerName
  fixed: {"task.containerDefinitions[1]": {name: agent, image: agent}}

unsatisfiable_container_dependency:
  - broken:
      task ecs.TaskDefinition:
        <<: *task
        containerDefinitions: !json
          - {<<: *web, dependsOn: [{containerName: migrate, condition: SUCCESS}]}
          - {name: migrate, image: migrate}
    at: task.containerDefinitions[0].dependsOn[0].condition
    fixed: {"task.containerDefinitions[1].essential": false}
  - broken:
      task ecs.TaskDefinition:
        {<<: *task, containerDefinitions: !json [{<<: *web, dependsOn: [{containerName: web, condition: START}]}]}
    at: task.containerDefinitions[0].dependsOn
    fixed: {"task.containerDefinitions[0].dependsOn": null}

incomplete_log_configuration:
  - broken:
      task ecs.TaskDefinition:
        {<<: *task, containerDefinitions: !json [{<<: *web, logConfiguration: {logDriver: awsfirelens}}]}
    at: task.containerDefinitions[0].logConfiguration.logDriver
    fixed: {"task.containerDefinitions[1]": {name: router, image: fluent-bit, firelensConfiguration: {type: fluentbit}}}
    valid:
      - "task.containerDefinitions[0].logConfiguration":
          {logDriver: awslogs, options: {awslogs-group: web, awslogs-region: us-east-1}}
  - broken:
      task ecs.TaskDefinition:
        family: web
        memory: "512"
        containerDefinitions: !json [{name: web, image: nginx}, {name: logs, image: fluent-bit, firelensConfiguration: {type: fluentbit}}]
    at: task.containerDefinitions[1].firelensConfiguration
    fixed: {"task.containerDefinitions[0].logConfiguration": {logDriver: awsfirelens}}

invalid_awslogs_option:
  broken:
    task ecs.TaskDefinition:
      <<: *task
      containerDefinitions: !json
        - <<: *web
          logConfiguration: {logDriver: awslogs, options: {awslogs-group: web, awslogs-region: us-east-1, retention: "7"}}
  at: task.containerDefinitions[0].logConfiguration.options.retention
  fixed: {"task.containerDefinitions[0].logConfiguration.options.retention": null}

invalid_container_variable:
  broken:
    task ecs.TaskDefinition:
      <<: *task
      containerDefinitions: !json
        - {<<: *web, environment: [{name: DSN, value: local}], secrets: [{name: DSN, valueFrom: /app/dsn}]}
  at: task.containerDefinitions[0].secrets[0].name
  fixed: {"task.containerDefinitions[0].environment": null}

invalid_environment_file:
  broken:
    task ecs.TaskDefinition:
      {<<: *task, containerDefinitions: !json [{<<: *web, environmentFiles: [{type: s3, value: "s3://config/web.env"}]}]}
  at: task.containerDefinitions[0].environmentFiles[0].value
  fixed: {"task.containerDefinitions[0].environmentFiles[0].value": "arn:aws:s3:::config/web.env"}

invalid_ulimit:
  broken:
    task ecs.TaskDefinition:
      {<<: *task, containerDefinitions: !json [{<<: *web, ulimits: [{name: nofile, softLimit: 8192, hardLimit: 4096}]}]}
  at: task.containerDefinitions[0].ulimits[0].softLimit
  fixed: {"task.containerDefinitions[0].ulimits[0].hardLimit": 8192}

invalid_log_router:
  broken:
    task ecs.TaskDefinition:
      <<: *task
      cpu: "256"
      requiresCompatibilities: [FARGATE]
      containerDefinitions: !json
        - <<: *web
          firelensConfiguration: {type: fluentbit, options: {config-file-type: s3, config-file-value: "arn:aws:s3:::logs/a.conf"}}
  at: task.containerDefinitions[0].firelensConfiguration.options["config-file-type"]
  fixed: {task.requiresCompatibilities: [EC2]}

incomplete_container_entry:
  broken:
    task ecs.TaskDefinition: {<<: *task, containerDefinitions: !json [{<<: *web, ulimits: [{name: nofile, softLimit: 1024}]}]}
  at: task.containerDefinitions[0].ulimits[0].hardLimit
  fixed: {"task.containerDefinitions[0].ulimits[0].hardLimit": 4096}

unknown_container_word:
  broken:
    task ecs.TaskDefinition: {<<: *task, containerDefinitions: !json [{<<: *web, logConfiguration: {logDriver: cloudwatch}}]}
  at: task.containerDefinitions[0].logConfiguration.logDriver
  fixed: {"task.containerDefinitions[0].logConfiguration.logDriver": json-file}
