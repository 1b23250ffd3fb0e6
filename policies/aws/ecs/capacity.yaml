_group: &group {minSize: 0, maxSize: 4, vpcZoneIdentifiers: [$unknown], launchTemplate: {id: $unknown}}
_provider: &provider {name: workers, autoScalingGroupProvider: {autoScalingGroupArn: $unknown}}

invalid_capacity_strategy:
  broken:
    main ecs.ClusterCapacityProviders:
      clusterName: main
      capacityProviders: [FARGATE, FARGATE_SPOT]
      defaultCapacityProviderStrategies:
        - {capacityProvider: FARGATE, base: 1, weight: 1}
        - {capacityProvider: FARGATE_SPOT, base: 1, weight: 3}
  at: main.defaultCapacityProviderStrategies[1].base
  fixed: {"main.defaultCapacityProviderStrategies[1].base": 0}
  valid: [{main.defaultCapacityProviderStrategies: [{capacityProvider: FARGATE}]}]

default_strategy_with_unlisted_provider:
  broken:
    main ecs.ClusterCapacityProviders:
      {clusterName: main, capacityProviders: [FARGATE], defaultCapacityProviderStrategies: [{capacityProvider: FARGATE_SPOT, weight: 1}]}
  at: main.defaultCapacityProviderStrategies[0].capacityProvider
  fixed: {main.capacityProviders: [FARGATE, FARGATE_SPOT]}

capacity_provider_not_on_cluster:
  broken:
    main ecs.Cluster: {}
    workers ecs.CapacityProvider: *provider
    web ecs.Service:
      {cluster: $main.arn, taskDefinition: "web:1", capacityProviderStrategies: [{capacityProvider: $workers.name, weight: 1}]}
  at: web.capacityProviderStrategies
  fixed: {providers ecs.ClusterCapacityProviders: {clusterName: $main.name, capacityProviders: [$workers.name]}}

invalid_capacity_provider_name:
  broken:
    workers ecs.CapacityProvider: {<<: *provider, name: ecs-workers}
  at: workers.name
  fixed: {workers.name: workers}

termination_protection_unsupported:
  broken:
    hosts autoscaling.Group: *group
    workers ecs.CapacityProvider:
      name: workers
      autoScalingGroupProvider:
        {autoScalingGroupArn: $hosts.arn, managedTerminationProtection: ENABLED, managedScaling: {status: ENABLED}}
  at: workers.autoScalingGroupProvider.managedTerminationProtection
  fixed: {hosts.protectFromScaleIn: true}

scaling_steps_reversed:
  broken:
    workers ecs.CapacityProvider:
      name: workers
      autoScalingGroupProvider:
        {autoScalingGroupArn: $unknown, managedScaling: {minimumScalingStepSize: 10, maximumScalingStepSize: 2}}
  at: workers.autoScalingGroupProvider.managedScaling.minimumScalingStepSize
  fixed: {workers.autoScalingGroupProvider.managedScaling.minimumScalingStepSize: 1}

group_in_two_capacity_providers:
  broken:
    hosts autoscaling.Group: *group
    a ecs.CapacityProvider: {name: a, autoScalingGroupProvider: {autoScalingGroupArn: $hosts.arn}}
    b ecs.CapacityProvider: {name: b, autoScalingGroupProvider: {autoScalingGroupArn: $hosts.arn}}
  at: b.autoScalingGroupProvider.autoScalingGroupArn
  fixed: {b: null}

exec_logging_mismatch:
  broken:
    main ecs.Cluster: {configuration: {executeCommandConfiguration: {logging: OVERRIDE}}}
  at: main.configuration.executeCommandConfiguration.logConfiguration
  fixed: {main.configuration.executeCommandConfiguration.logConfiguration: {cloudWatchLogGroupName: exec}}

invalid_container_insights_value:
  broken:
    main ecs.Cluster: {settings: [{name: containerInsights, value: "true"}]}
  at: main.settings[0].value
  fixed: {"main.settings[0].value": enabled}

default_strategy_unusable:
  broken:
    main ecs.Cluster: {name: main}
    providers ecs.ClusterCapacityProviders:
      {clusterName: $main.name, capacityProviders: [workers], defaultCapacityProviderStrategies: [{capacityProvider: workers}]}
    web ecs.Service: {cluster: $main.arn, taskDefinition: "web:1"}
  at: web.cluster
  fixed: {"providers.defaultCapacityProviderStrategies[0].weight": 1}
  valid: [{web.launchType: EC2}]
