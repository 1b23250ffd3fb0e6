_web: &web {minSize: 1, maxSize: 3, vpcZoneIdentifiers: [$unknown], launchTemplate: {id: $unknown}}

group_sizes_out_of_order:
  - broken:
      web autoscaling.Group: {<<: *web, desiredCapacity: 4}
    at: web.desiredCapacity
    fixed: {web.desiredCapacity: 3}
    valid: [{web.desiredCapacity: 0}]
  - broken:
      web autoscaling.Group: {<<: *web, minSize: 4}
    at: web.minSize
    fixed: {web.maxSize: 4}

group_without_placement:
  broken:
    web autoscaling.Group: {minSize: 1, maxSize: 3, launchTemplate: {id: $unknown}}
  at: web.vpcZoneIdentifiers
  fixed: {web.availabilityZones: [us-east-1a]}

group_setting_out_of_range:
  broken:
    web autoscaling.Group: {<<: *web, maxInstanceLifetime: 3600}
  at: web.maxInstanceLifetime
  fixed: {web.maxInstanceLifetime: 86400}
  valid: [{web.maxInstanceLifetime: 0}]

name_not_recognised:
  - broken:
      web autoscaling.Group: {<<: *web, healthCheckType: ALB}
    at: web.healthCheckType
    fixed: {web.healthCheckType: "ELB,EBS"}
  - broken:
      web autoscaling.Group: {<<: *web, terminationPolicies: [Oldest]}
    at: web.terminationPolicies[0]
    fixed: {web.terminationPolicies: [OldestInstance]}

template_reference_malformed:
  broken:
    web autoscaling.Group: {<<: *web, launchTemplate: {id: $unknown, version: latest}}
  at: web.launchTemplate.version
  fixed: {web.launchTemplate.version: $Latest}

balancer_reference_of_wrong_kind:
  broken:
    web autoscaling.Group:
      {<<: *web, targetGroupArns: ["arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/web/50dc6c495c0c9188"]}
  at: web.targetGroupArns[0]
  fixed: {web.targetGroupArns: ["arn:aws:elasticloadbalancing:us-east-1:123456789012:targetgroup/web/73e2d6bc24d8a067"]}

healthy_percentages_too_far_apart:
  broken:
    web autoscaling.Group: {<<: *web, instanceMaintenancePolicy: {minHealthyPercentage: 50, maxHealthyPercentage: 200}}
  at: web.instanceMaintenancePolicy.maxHealthyPercentage
  fixed: {web.instanceMaintenancePolicy.maxHealthyPercentage: 150}

instance_refresh_cannot_start:
  broken:
    web autoscaling.Group:
      <<: *web
      launchTemplate: {id: $unknown, version: $Latest}
      instanceRefresh: {strategy: Rolling, preferences: {autoRollback: true}}
  at: web.instanceRefresh.preferences.autoRollback
  fixed: {web.launchTemplate.version: "3"}

warm_pool_unsupported:
  broken:
    image ec2.LaunchTemplate: {imageId: $unknown, instanceType: m6i.large, instanceMarketOptions: {marketType: spot}}
    web autoscaling.Group: {<<: *web, launchTemplate: {id: $image.id}, warmPool: {minSize: 1}}
  at: web.warmPool
  fixed: {image.instanceMarketOptions: null}

awaited_capacity_unreachable:
  broken: {web autoscaling.Group: {<<: *web, targetGroupArns: [$unknown], waitForElbCapacity: 4}}
  at: web.waitForElbCapacity
  fixed: {web.waitForElbCapacity: 1}
  valid: [{web.waitForCapacityTimeout: "0"}]
