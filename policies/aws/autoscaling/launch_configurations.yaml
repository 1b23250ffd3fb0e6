_web: &web {imageId: ami-0a1b2c3d4e5f67890, instanceType: m5d.large}

launch_volume_invalid:
  broken:
    web ec2.LaunchConfiguration: {<<: *web, rootBlockDevice: {volumeType: gp2, throughput: 250}}
  at: web.rootBlockDevice.throughput
  fixed: {web.rootBlockDevice.volumeType: gp3}

launch_device_misnamed:
  broken:
    web ec2.LaunchConfiguration: {<<: *web, ephemeralBlockDevices: [{deviceName: /dev/sdb, virtualName: scratch}]}
  at: web.ephemeralBlockDevices[0].virtualName
  fixed: {"web.ephemeralBlockDevices[0].virtualName": ephemeral0}

launch_configuration_retired:
  broken:
    web ec2.LaunchConfiguration: *web
  at: web
  fixed: {web ec2.LaunchTemplate: *web}

launch_groups_by_id_and_name:
  broken:
    web ec2.LaunchConfiguration: {<<: *web, securityGroups: [sg-0a1b2c3d4e5f67890, default]}
  at: web.securityGroups[1]
  fixed: {"web.securityGroups[1]": sg-0f9e8d7c6b5a43210}
