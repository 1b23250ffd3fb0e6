_vm: &vm {ami: ami-0a1b2c3d, instanceType: m5.large}

id_of_wrong_kind:
  - broken: {vm ec2.Instance: {<<: *vm, subnetId: vpc-0a1b2c3d}}
    at: vm.subnetId
    fixed: {vm.subnetId: subnet-0a1b2c3d}
  - broken: {vm ec2.Instance: {<<: *vm, ami: /aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}
    at: vm.ami
    fixed: {vm.ami: "resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64"}

zone_outside_region:
  broken: {data ebs.Volume: {availabilityZone: us-east-1, size: 20}}
  at: data.availabilityZone
  fixed: {data.availabilityZone: us-east-1a}

template_user_data_not_base64:
  broken: {nodes ec2.LaunchTemplate: {userData: "#!/bin/sh\necho hi\n"}}
  at: nodes.userData
  fixed: {nodes.userData: IyEvYmluL3NoCmVjaG8gaGkK}

user_data_too_long:
  broken: {nodes ec2.LaunchTemplate: {userData: !repeat [YWFh, 5462]}}
  at: nodes.userData
  fixed: {nodes.userData: !repeat [YWFh, 5461]}

hibernation_unfit:
  broken:
    vm ec2.Instance:
      {<<: *vm, instanceType: m5.xlarge, hibernation: true, rootBlockDevice: {encrypted: true}, enclaveOptions: {enabled: true}}
  at: vm.hibernation
  fixed: {vm.enclaveOptions: null}

instance_profile_of_wrong_form:
  broken: {vm ec2.Instance: {<<: *vm, iamInstanceProfile: "arn:aws:iam::123456789012:instance-profile/app"}}
  at: vm.iamInstanceProfile
  fixed: {vm.iamInstanceProfile: app}

instance_profile_is_role:
  broken:
    app iam.Role:
      name: app
      assumeRolePolicy: !json
        Version: "2012-10-17"
        Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: ec2.amazonaws.com}}]
    vm ec2.Instance: {<<: *vm, iamInstanceProfile: $app.name}
  at: vm.iamInstanceProfile
  fixed: {profile iam.InstanceProfile: {name: app, role: $app.name}, vm.iamInstanceProfile: $profile.name}
  valid: [{profile iam.InstanceProfile: {name: app, role: $app.name}}]

metadata_tag_key_invalid:
  broken: {vm ec2.Instance: {<<: *vm, metadataOptions: {instanceMetadataTags: enabled}, tags: {Cost Center: web}}}
  at: vm.metadataOptions.instanceMetadataTags
  fixed: {vm.tags: {CostCenter: web}}
  valid: [{vm.metadataOptions.httpEndpoint: disabled}]

template_groups_beside_interfaces:
  broken: {nodes ec2.LaunchTemplate: {vpcSecurityGroupIds: [$unknown], networkInterfaces: [{associatePublicIpAddress: "true"}]}}
  at: nodes.vpcSecurityGroupIds
  fixed: {nodes.vpcSecurityGroupIds: null, "nodes.networkInterfaces[0].securityGroups": [$unknown]}

template_interfaces_disagree:
  broken: {nodes ec2.LaunchTemplate: {networkInterfaces: [{deviceIndex: 0, associatePublicIpAddress: "true"}, {deviceIndex: 1}]}}
  at: nodes.networkInterfaces[0].associatePublicIpAddress
  fixed: {"nodes.networkInterfaces[0].associatePublicIpAddress": null}

template_tag_specification_invalid:
  broken: {nodes ec2.LaunchTemplate: {tagSpecifications: [{resourceType: launch-template, tags: {team: web}}]}}
  at: nodes.tagSpecifications[0].resourceType
  fixed: {"nodes.tagSpecifications[0].resourceType": instance}

instance_requirement_inverted:
  broken: {nodes ec2.LaunchTemplate: {instanceRequirements: {vcpuCount: {min: 8, max: 2}, memoryMib: {min: 1024}}}}
  at: nodes.instanceRequirements.vcpuCount.min
  fixed: {nodes.instanceRequirements.vcpuCount.max: 16}

template_version_invalid:
  broken: {vm ec2.Instance: {launchTemplate: {id: $unknown, version: latest}}}
  at: vm.launchTemplate.version
  fixed: {vm.launchTemplate.version: "1"}

instance_without_image:
  broken: {base ec2.LaunchTemplate: {instanceType: t3.micro}, vm ec2.Instance: {launchTemplate: {id: $base.id}}}
  at: vm.ami
  fixed: {base.imageId: ami-0a1b2c3d}

public_key_invalid:
  broken: {admin ec2.KeyPair: {publicKey: ~/.ssh/id_ed25519.pub}}
  at: admin.publicKey
  fixed: {admin.publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA admin}

image_name_invalid:
  broken: {golden ec2.AmiFromInstance: {sourceInstanceId: $unknown, name: "app-2026-01-01T10:00"}}
  at: golden.name
  fixed: {golden.name: app-2026-01-01T10-00}

image_without_root_device:
  broken: {golden ec2.Ami: {rootDeviceName: /dev/xvda, ebsBlockDevices: [{deviceName: /dev/sda1, snapshotId: $unknown}]}}
  at: golden.rootDeviceName
  fixed: {golden.rootDeviceName: /dev/sda1}

instance_network_beside_template_interfaces:
  broken:
    base ec2.LaunchTemplate: {networkInterfaces: [{securityGroups: [$unknown]}]}
    vm ec2.Instance: {<<: *vm, launchTemplate: {id: $base.id}, subnetId: $unknown}
  at: vm.subnetId
  fixed: {vm.subnetId: null, "base.networkInterfaces[0].subnetId": $unknown}

key_name_unfit:
  - broken: {vm ec2.Instance: {<<: *vm, keyName: key-0a1b2c3d4e5f67890}}
    at: vm.keyName
    fixed: {vm.keyName: admin}
  - broken: {vm ec2.Instance: {<<: *vm, keyName: admin.pem}}
    at: vm.keyName
    fixed: {vm.keyName: admin}
    valid: [{admin ec2.KeyPair: {keyName: admin.pem, publicKey: $unknown}}]

image_settings_disagree:
  broken:
    golden ec2.Ami: {enaSupport: true, rootDeviceName: /dev/xvda, ebsBlockDevices: [{deviceName: /dev/xvda, snapshotId: $unknown}]}
  at: golden.virtualizationType
  fixed: {golden.virtualizationType: hvm}

text_not_ascii:
  broken: {golden ec2.AmiFromInstance: {sourceInstanceId: $unknown, description: App – base}}
  at: golden.description
  fixed: {golden.description: App - base}

template_zone_outside_region:
  broken: {nodes ec2.LaunchTemplate: {placement: {availabilityZone: us-east-1}}}
  at: nodes.placement.availabilityZone
  fixed: {nodes.placement: null}
