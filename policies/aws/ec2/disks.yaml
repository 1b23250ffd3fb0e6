_vol: &vol {availabilityZone: us-east-1a, size: 20}
_vm: &vm {ami: ami-0a1b2c3d, instanceType: t3.micro}

volume_size_out_of_range:
  broken: {data ebs.Volume: {<<: *vol, type: st1}}
  at: data.size
  fixed: {data.size: 125}

volume_iops_out_of_range:
  broken: {data ebs.Volume: {<<: *vol, type: io1, iops: 3000}}
  at: data.iops
  fixed: {data.size: 60}
  valid: [{data.type: gp3, data.size: 1}]

volume_throughput_out_of_range:
  broken: {vm ec2.Instance: {<<: *vm, rootBlockDevice: {volumeType: gp3, iops: 3000, throughput: 1000}}}
  at: vm.rootBlockDevice.throughput
  fixed: {vm.rootBlockDevice.iops: 4000}

block_device_setting_of_other_type:
  broken: {vm ec2.Instance: {<<: *vm, rootBlockDevice: {volumeType: gp2, iops: 3000}}}
  at: vm.rootBlockDevice.iops
  fixed: {vm.rootBlockDevice.volumeType: gp3}

block_device_without_size:
  broken: {vm ec2.Instance: {<<: *vm, ebsBlockDevices: [{deviceName: /dev/sdf, volumeType: gp3}]}}
  at: vm.ebsBlockDevices[0].volumeSize
  fixed: {"vm.ebsBlockDevices[0].volumeSize": 20}

root_volume_cannot_boot:
  broken: {vm ec2.Instance: {<<: *vm, rootBlockDevice: {volumeType: st1, volumeSize: 500}}}
  at: vm.rootBlockDevice.volumeType
  fixed: {vm.rootBlockDevice.volumeType: gp3}

key_without_encryption:
  broken: {data ebs.Volume: {<<: *vol, kmsKeyId: $unknown}}
  at: data.encrypted
  fixed: {data.encrypted: true}

volume_smaller_than_snapshot:
  broken:
    data ebs.Volume: *vol
    backup ebs.Snapshot: {volumeId: $data.id}
    copy ebs.Volume: {<<: *vol, size: 10, snapshotId: $backup.id}
  at: copy.size
  fixed: {copy.size: 20}

root_volume_smaller_than_image:
  broken:
    vm ec2.Instance:
      ami: "resolve:ssm:/aws/service/ecs/optimized-ami/amazon-linux-2023/recommended/image_id"
      instanceType: t3.micro
      rootBlockDevice: {volumeSize: 20}
  at: vm.rootBlockDevice.volumeSize
  fixed: {vm.rootBlockDevice.volumeSize: 30}
