_vm: &vm {ami: ami-0a1b2c3d, instanceType: t3.large, availabilityZone: us-east-1a}
_vol: &vol {availabilityZone: us-east-1a, size: 20}
_disk: &disk {deviceName: /dev/sdf, instanceId: $vm.id, volumeId: $unknown}
_plug: &plug {deviceIndex: 1, instanceId: $vm.id, networkInterfaceId: $unknown}

device_name_invalid:
  broken: {disk ec2.VolumeAttachment: {<<: *disk, instanceId: $unknown, deviceName: /dev/nvme1n1}}
  at: disk.deviceName
  fixed: {disk.deviceName: /dev/sdf}
  valid: [{disk.deviceName: xvdba}]

block_device_incomplete:
  broken: {vm ec2.Instance: {<<: *vm, ephemeralBlockDevices: [{deviceName: /dev/sdb, virtualName: scratch}]}}
  at: vm.ephemeralBlockDevices[0].virtualName
  fixed: {"vm.ephemeralBlockDevices[0].virtualName": ephemeral0}

device_name_repeated:
  broken: {vm ec2.Instance: *vm, data ec2.VolumeAttachment: *disk, logs ec2.VolumeAttachment: {<<: *disk}}
  at: logs.deviceName
  fixed: {logs.deviceName: /dev/sdg}

volume_in_other_zone:
  broken:
    vm ec2.Instance: *vm
    data ebs.Volume: {<<: *vol, availabilityZone: us-east-1b}
    disk ec2.VolumeAttachment: {<<: *disk, volumeId: $data.id}
  at: disk.volumeId
  fixed: {data.availabilityZone: us-east-1a}

volume_attached_twice:
  broken:
    data ebs.Volume: {<<: *vol, type: io2, iops: 1000}
    a ec2.VolumeAttachment: {<<: *disk, instanceId: $unknown, volumeId: $data.id}
    b ec2.VolumeAttachment: {<<: *disk, instanceId: $unknown, volumeId: $data.id}
  at: b.volumeId
  fixed: {data.multiAttachEnabled: true}

interface_in_other_zone:
  broken:
    vm ec2.Instance: *vm
    side ec2.Subnet: {vpcId: $unknown, cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1b}
    nic ec2.NetworkInterface: {subnetId: $side.id}
    plug ec2.NetworkInterfaceAttachment: {<<: *plug, networkInterfaceId: $nic.id}
  at: plug.networkInterfaceId
  fixed: {side.availabilityZone: us-east-1a}

interface_slot_taken:
  - broken: {vm ec2.Instance: *vm, a ec2.NetworkInterfaceAttachment: *plug, b ec2.NetworkInterfaceAttachment: {<<: *plug}}
    at: b.deviceIndex
    fixed: {b.deviceIndex: 2}
  - broken: {vm ec2.Instance: *vm, a ec2.NetworkInterfaceAttachment: {<<: *plug, deviceIndex: 0}}
    at: a.deviceIndex
    fixed: {a.deviceIndex: 1}

instance_interfaces_unfit:
  broken: {vm ec2.Instance: {<<: *vm, networkInterfaces: [{deviceIndex: 1, networkInterfaceId: $unknown}]}}
  at: vm.networkInterfaces[0].deviceIndex
  fixed: {"vm.networkInterfaces[0].deviceIndex": 0}
