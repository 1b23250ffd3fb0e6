_vm: &vm {ami: ami-0a1b2c3d, instanceType: t3.micro}
_plug: &plug {deviceIndex: 1, instanceId: $vm.id, networkInterfaceId: $unknown}

instance_type_unknown:
  - broken: {vm ec2.Instance: {<<: *vm, instanceType: m5.medium}}
    at: vm.instanceType
    fixed: {vm.instanceType: m5.large}
    valid: [{vm.instanceType: m12z.large}]
  - broken: {vm ec2.Instance: {<<: *vm, instanceType: t2.micro, region: eu-north-1}}
    at: vm.instanceType
    fixed: {vm.instanceType: t3.micro}

instance_type_lacks_feature:
  broken: {vm ec2.Instance: {<<: *vm, instanceType: t2.micro, ebsOptimized: true}}
  at: vm.ebsOptimized
  fixed: {vm.instanceType: t3.micro}

cpu_options_exceed_type:
  broken: {vm ec2.Instance: {<<: *vm, instanceType: m6g.large, cpuOptions: {coreCount: 2, threadsPerCore: 2}}}
  at: vm.cpuOptions.threadsPerCore
  fixed: {vm.cpuOptions.threadsPerCore: 1}

image_of_other_architecture:
  broken:
    vm ec2.Instance:
      ami: resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64
      instanceType: t4g.micro
  at: vm.ami
  fixed: {vm.instanceType: t3.micro}
  valid: [{vm.instanceType: g5.xlarge}]

interfaces_exceed_type:
  broken:
    vm ec2.Instance: *vm
    a ec2.NetworkInterfaceAttachment: *plug
    b ec2.NetworkInterfaceAttachment: {<<: *plug, deviceIndex: 2}
  at: b.networkInterfaceId
  fixed: {vm.instanceType: t3.large}

instance_type_not_in_zone:
  broken: {vm ec2.Instance: {<<: *vm, availabilityZone: us-east-1e}}
  at: vm.instanceType
  fixed: {vm.availabilityZone: us-east-1a}

instance_type_not_for_cluster:
  broken: {close ec2.PlacementGroup: {strategy: cluster}, vm ec2.Instance: {<<: *vm, placementGroup: $close.id}}
  at: vm.instanceType
  fixed: {vm.instanceType: c6i.large}

instance_type_unfit_for_network:
  broken:
    net ec2.Vpc: {cidrBlock: 10.0.0.0/16, instanceTenancy: dedicated}
    app ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.1.0/24}
    vm ec2.Instance: {ami: ami-0a1b2c3d, instanceType: t2.micro, subnetId: $app.id}
  at: vm.instanceType
  fixed: {vm.instanceType: t3.micro}
