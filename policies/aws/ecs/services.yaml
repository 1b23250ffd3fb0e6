_service: &service {cluster: main, taskDefinition: "web:1"}
_fargate: &fargate {<<: *service, launchType: FARGATE, networkConfiguration: {subnets: [$unknown]}}
_entry: &entry {targetGroupArn: $unknown, containerName: web, containerPort: 80}

launch_type_with_capacity_providers:
  broken:
    web ecs.Service: {<<: *fargate, capacityProviderStrategies: [{capacityProvider: FARGATE_SPOT, weight: 1}]}
  at: web.launchType
  fixed: {web.launchType: null}

setting_for_other_launch_type:
  - broken:
      web ecs.Service: {<<: *service, launchType: FARGATE}
    at: web.networkConfiguration
    fixed: {web.networkConfiguration: {subnets: [$unknown]}}
  - broken:
      web ecs.Service: {<<: *service, launchType: EC2, networkConfiguration: {subnets: [$unknown], assignPublicIp: true}}
    at: web.networkConfiguration.assignPublicIp
    fixed: {web.networkConfiguration.assignPublicIp: false}

invalid_network_configuration:
  broken:
    web ecs.Service: {<<: *fargate, networkConfiguration: {subnets: []}}
  at: web.networkConfiguration.subnets
  fixed: {web.networkConfiguration.subnets: [subnet-0a1b2c3d4e5f60001]}

unsupported_daemon_setting:
  broken:
    web ecs.Service: {<<: *fargate, schedulingStrategy: DAEMON}
  at: web.schedulingStrategy
  fixed: {web.launchType: EC2}

setting_for_other_controller:
  broken:
    web ecs.Service:
      <<: *fargate
      loadBalancers: [*entry]
      deploymentController: {type: CODE_DEPLOY}
      deploymentCircuitBreaker: {enable: true, rollback: true}
  at: web.deploymentCircuitBreaker.enable
  fixed: {web.deploymentCircuitBreaker: null}
  valid: [{web ecs.Service: {cluster: main, deploymentController: {type: EXTERNAL}}}]

invalid_deployment_percentages:
  broken:
    web ecs.Service: {<<: *service, deploymentMaximumPercent: 100}
  at: web.deploymentMaximumPercent
  fixed: {web.deploymentMinimumHealthyPercent: 50}
  valid: [{web.schedulingStrategy: DAEMON}]

rebalancing_unsupported:
  broken:
    web ecs.Service:
      {<<: *service, availabilityZoneRebalancing: ENABLED, deploymentMaximumPercent: 100, deploymentMinimumHealthyPercent: 0}
  at: web.availabilityZoneRebalancing
  fixed: {web.availabilityZoneRebalancing: DISABLED}
  valid: [{web.deploymentMaximumPercent: 200}]

invalid_placement:
  broken:
    web ecs.Service: {<<: *service, orderedPlacementStrategies: [{type: binpack, field: instanceId}]}
  at: web.orderedPlacementStrategies[0].field
  fixed: {"web.orderedPlacementStrategies[0].field": memory}
  valid: [{"web.orderedPlacementStrategies[0].type": spread}]

invalid_load_balancer_entry:
  broken:
    web ecs.Service:
      <<: *fargate
      loadBalancers:
        - {<<: *entry, targetGroupArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/web/0a1b"}
  at: web.loadBalancers[0].targetGroupArn
  fixed: {web.loadBalancers: [*entry]}

circuit_breaker_with_classic_load_balancer:
  broken:
    web ecs.Service:
      <<: *service
      loadBalancers: [{elbName: web, containerName: web, containerPort: 80}]
      deploymentCircuitBreaker: {enable: true, rollback: true}
  at: web.deploymentCircuitBreaker.enable
  fixed: {web.deploymentCircuitBreaker: null}
  valid: [{web.loadBalancers: [*entry]}]

traffic_shift_without_second_group:
  broken:
    web ecs.Service: {<<: *fargate, loadBalancers: [*entry], deploymentConfiguration: {strategy: BLUE_GREEN}}
  at: web.loadBalancers[0].advancedConfiguration
  fixed: {web.deploymentConfiguration.strategy: ROLLING}

service_role_not_allowed:
  broken:
    web ecs.Service: {<<: *fargate, loadBalancers: [*entry], iamRole: ecs-service}
  at: web.iamRole
  fixed: {web.iamRole: null}

invalid_service_connect_name:
  broken:
    web ecs.Service:
      <<: *fargate
      serviceConnectConfiguration:
        {enabled: true, namespace: internal, services: [{portName: http, discoveryName: web}, {portName: grpc, discoveryName: web}]}
  at: web.serviceConnectConfiguration.services[1].discoveryName
  fixed: {"web.serviceConnectConfiguration.services[1].discoveryName": web-grpc}

invalid_name:
  broken:
    web ecs.Service: {<<: *service, name: example.com}
  at: web.name
  fixed: {web.name: example-com}

wrong_kind_of_reference:
  broken:
    web ecs.Service: {<<: *service, taskDefinition: "web:latest"}
  at: web.taskDefinition
  fixed: {web.taskDefinition: web}
  valid: [{web.taskDefinition: "arn:aws:ecs:us-east-1:123456789012:task-definition/web:3"}]

incomplete_managed_volume:
  broken:
    web ecs.Service: {<<: *fargate, volumeConfiguration: {name: data, managedEbsVolume: {roleArn: $unknown}}}
  at: web.volumeConfiguration.managedEbsVolume.sizeInGb
  fixed: {web.volumeConfiguration.managedEbsVolume.sizeInGb: 20}
  valid: [{web.volumeConfiguration.managedEbsVolume: {roleArn: $unknown, sizeInGb: 100, volumeType: gp2, iops: 300}}]
