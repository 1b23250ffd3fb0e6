_vm: &vm {ami: ami-0a1b2c3d, instanceType: c6i.large}
_fleet: &fleet
  launchTemplateConfigs: [{launchTemplateSpecification: {launchTemplateId: $unknown, version: "1"}}]
  targetCapacitySpecification: {defaultTargetCapacityType: spot, totalTargetCapacity: 2}

spot_interruption_unlike_request:
  broken:
    vm ec2.Instance:
      <<: *vm
      instanceMarketOptions: {marketType: spot, spotOptions: {spotInstanceType: one-time, instanceInterruptionBehavior: stop}}
  at: vm.instanceMarketOptions.spotOptions.spotInstanceType
  fixed: {vm.instanceMarketOptions.spotOptions.spotInstanceType: persistent}

spot_setting_unsupported:
  broken: {vm ec2.Instance: {<<: *vm, instanceMarketOptions: {marketType: spot}, disableApiTermination: true}}
  at: vm.disableApiTermination
  fixed: {vm.disableApiTermination: false}

fleet_setting_of_other_type:
  broken: {batch ec2.Fleet: {<<: *fleet, type: request, replaceUnhealthyInstances: true}}
  at: batch.replaceUnhealthyInstances
  fixed: {batch.type: maintain}

fleet_capacity_inconsistent:
  broken:
    batch ec2.Fleet:
      <<: *fleet
      targetCapacitySpecification: {defaultTargetCapacityType: spot, totalTargetCapacity: 2, onDemandTargetCapacity: 3}
  at: batch.targetCapacitySpecification.totalTargetCapacity
  fixed: {batch.targetCapacitySpecification.totalTargetCapacity: 5}

placement_group_cannot_hold:
  broken:
    close ec2.PlacementGroup: {strategy: cluster}
    a ec2.Instance: {<<: *vm, placementGroup: $close.id, availabilityZone: us-east-1a}
    b ec2.Instance: {<<: *vm, placementGroup: $close.id, availabilityZone: us-east-1b}
  at: b.placementGroup
  fixed: {close.strategy: spread}

reservation_end_unlike_type:
  broken:
    held ec2.CapacityReservation:
      {availabilityZone: us-east-1a, instanceCount: 1, instancePlatform: Linux/UNIX, instanceType: m5.large, endDateType: limited}
  at: held.endDate
  fixed: {held.endDate: "2030-01-01T00:00:00Z"}

placement_setting_without_its_mode:
  broken: {nodes ec2.LaunchTemplate: {placement: {partitionNumber: 1}}}
  at: nodes.placement.partitionNumber
  fixed: {nodes.placement.groupName: racks}

service_role_not_trusting:
  broken:
    fleet iam.Role:
      assumeRolePolicy: !json
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: ec2.amazonaws.com}}]
    batch ec2.SpotFleetRequest: {iamFleetRole: $fleet.arn, targetCapacity: 1, launchSpecifications: [*vm]}
  at: batch.iamFleetRole
  fixed: {"fleet.assumeRolePolicy.Statement[0].Principal.Service": spotfleet.amazonaws.com}

fleet_cannot_launch:
  - broken:
      base ec2.LaunchTemplate: {instanceType: c6i.large}
      batch ec2.Fleet: {<<: *fleet, launchTemplateConfigs: [{launchTemplateSpecification: {launchTemplateId: $base.id, version: "1"}}]}
    at: batch.launchTemplateConfigs
    fixed: {base.imageId: ami-0a1b2c3d}
  - broken:
      batch ec2.Fleet:
        <<: *fleet
        launchTemplateConfigs:
          - launchTemplateSpecification: {launchTemplateId: $unknown, version: "1"}
            overrides: [{instanceType: c6i.large}, {instanceType: c6i.large}]
    at: batch.launchTemplateConfigs[0].overrides[1].instanceType
    fixed: {"batch.launchTemplateConfigs[0].overrides[1].instanceType": c7i.large}
