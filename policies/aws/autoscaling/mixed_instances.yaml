_web: &web {minSize: 1, maxSize: 3, vpcZoneIdentifiers: [$unknown]}
_spec: &spec {launchTemplateId: $unknown}
_types: &types {launchTemplateSpecification: *spec, overrides: [{instanceType: m6i.large}, {instanceType: m6a.large}]}

instances_distribution_invalid:
  broken:
    web autoscaling.Group:
      <<: *web
      mixedInstancesPolicy:
        launchTemplate: *types
        instancesDistribution: {spotAllocationStrategy: capacity-optimized, spotInstancePools: 2}
  at: web.mixedInstancesPolicy.instancesDistribution.spotInstancePools
  fixed: {web.mixedInstancesPolicy.instancesDistribution.spotInstancePools: 0}
  valid: [{web.mixedInstancesPolicy.instancesDistribution.spotAllocationStrategy: lowest-price}]

overrides_conflict:
  broken:
    web autoscaling.Group:
      <<: *web
      mixedInstancesPolicy:
        launchTemplate:
          launchTemplateSpecification: *spec
          overrides: [{instanceType: m6i.xlarge, weightedCapacity: "2"}, {instanceType: m6i.large}]
  at: web.mixedInstancesPolicy.launchTemplate.overrides[1].weightedCapacity
  fixed: {"web.mixedInstancesPolicy.launchTemplate.overrides[1].weightedCapacity": "1"}

instance_requirements_invalid:
  broken:
    web autoscaling.Group:
      <<: *web
      mixedInstancesPolicy:
        launchTemplate: {launchTemplateSpecification: *spec, overrides: [{instanceRequirements: {vcpuCount: {min: 2}}}]}
  at: web.mixedInstancesPolicy.launchTemplate.overrides[0].instanceRequirements.memoryMib
  fixed: {"web.mixedInstancesPolicy.launchTemplate.overrides[0].instanceRequirements.memoryMib": {min: 4096}}

capacity_type_without_requirements:
  broken:
    web autoscaling.Group: {<<: *web, desiredCapacityType: vcpu, mixedInstancesPolicy: {launchTemplate: *types}}
  at: web.desiredCapacityType
  fixed: {web.desiredCapacityType: units}

instance_types_unusable:
  - broken:
      web autoscaling.Group:
        <<: *web
        mixedInstancesPolicy:
          launchTemplate: {launchTemplateSpecification: *spec, overrides: [{instanceType: m6i.large}, {instanceType: m7g.large}]}
    at: web.mixedInstancesPolicy.launchTemplate.overrides[1].instanceType
    fixed: {"web.mixedInstancesPolicy.launchTemplate.overrides[1].launchTemplateSpecification": *spec}
  - broken:
      nodes eks.NodeGroup:
        clusterName: main
        nodeRoleArn: $unknown
        subnetIds: [$unknown]
        scalingConfig: {minSize: 1, desiredSize: 2, maxSize: 3}
        instanceTypes: [m5.medium]
    at: nodes.instanceTypes[0]
    fixed: {nodes.instanceTypes: [m5.large]}
