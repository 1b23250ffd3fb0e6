_network: &network
  net ec2.Vpc: {cidrBlock: 10.0.0.0/16}
  a ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1a}
  shared efs.FileSystem: {}
  first efs.MountTarget: {fileSystemId: $shared.id, subnetId: $a.id}

mount_targets_share_zone:
  broken:
    <<: *network
    b ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1a}
    second efs.MountTarget: {fileSystemId: $shared.id, subnetId: $b.id}
  at: second.subnetId
  fixed: {b.availabilityZone: us-east-1b}
  valid: [{other efs.FileSystem: {}, second.fileSystemId: $other.id}]

mount_target_in_other_vpc:
  broken:
    <<: *network
    other ec2.Vpc: {cidrBlock: 10.0.0.0/16}
    b ec2.Subnet: {vpcId: $other.id, cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1b}
    second efs.MountTarget: {fileSystemId: $shared.id, subnetId: $b.id}
  at: second.subnetId
  fixed: {b.vpcId: $net.id}

mount_target_outside_one_zone:
  broken:
    <<: *network
    shared efs.FileSystem: {availabilityZoneName: us-east-1b}
  at: first.subnetId
  fixed: {shared.availabilityZoneName: us-east-1a}

mount_target_address_unusable:
  broken:
    <<: *network
    first efs.MountTarget: {fileSystemId: $shared.id, subnetId: $a.id, ipAddress: 10.0.2.10}
  at: first.ipAddress
  fixed: {first.ipAddress: 10.0.1.10}

mount_target_settings_invalid:
  - broken:
      first efs.MountTarget: {fileSystemId: $unknown, subnetId: $unknown, securityGroups: !list ["sg-0123456789abcdef{n}", 6]}
    at: first.securityGroups
    fixed: {first.securityGroups: [sg-0123456789abcdef1]}
  - broken:
      mount efs.MountTarget: {fileSystemId: $unknown, subnetId: $unknown, securityGroups: [nfs]}
    at: mount.securityGroups[0]
    fixed: {"mount.securityGroups[0]": sg-0a1}

replication_into_protected_file_system:
  broken:
    standby efs.FileSystem: {}
    copy efs.ReplicationConfiguration: {sourceFileSystemId: $unknown, destination: {fileSystemId: $standby.id, region: us-east-1}}
  at: copy.destination.fileSystemId
  fixed: {standby.protection: {replicationOverwrite: DISABLED}}
