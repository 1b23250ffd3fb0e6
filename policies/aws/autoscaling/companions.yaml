_image: &image {imageId: $unknown, instanceType: m6i.large}
_web: &web {minSize: 1, maxSize: 3, vpcZoneIdentifiers: [$unknown], launchTemplate: {id: $image.id}}

template_incomplete:
  broken:
    image ec2.LaunchTemplate: {instanceType: m6i.large}
    web autoscaling.Group: *web
  at: web.launchTemplate.id
  fixed: {image.imageId: $unknown}

template_unsuited_to_group:
  broken:
    image ec2.LaunchTemplate: {<<: *image, instanceMarketOptions: {marketType: spot}}
    web autoscaling.Group:
      minSize: 1
      maxSize: 3
      vpcZoneIdentifiers: [$unknown]
      mixedInstancesPolicy:
        launchTemplate: {launchTemplateSpecification: {launchTemplateId: $image.id}, overrides: [{instanceType: m6a.large}]}
  at: web.mixedInstancesPolicy.launchTemplate.launchTemplateSpecification.launchTemplateId
  fixed: {image.instanceMarketOptions: null}
  valid: [{web autoscaling.Group: *web}]

group_spans_vpcs:
  broken:
    net ec2.Vpc: {cidrBlock: 10.0.0.0/16}
    a ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.1.0/24}
    hosts ec2.SecurityGroup: {}
    image ec2.LaunchTemplate: {<<: *image, vpcSecurityGroupIds: [$hosts.id]}
    web autoscaling.Group: {<<: *web, vpcZoneIdentifiers: [$a.id]}
  at: image.vpcSecurityGroupIds
  fixed: {hosts.vpcId: $net.id}

target_group_unsuited:
  - broken:
      image ec2.LaunchTemplate: *image
      app lb.TargetGroup: {vpcId: $unknown, port: 80, protocol: HTTP, targetType: ip}
      web autoscaling.Group: {<<: *web, targetGroupArns: [$app.arn]}
    at: web.targetGroupArns
    fixed: {app.targetType: instance}
  - broken:
      app lb.TargetGroup: {vpcId: $unknown, port: 80, protocol: HTTP}
      link autoscaling.Attachment: {autoscalingGroupName: web, elb: $app.id}
    at: link.elb
    fixed: {link.elb: null, link.lbTargetGroupArn: $app.arn}

cluster_placement_across_zones:
  broken:
    close ec2.PlacementGroup: {strategy: cluster}
    web autoscaling.Group:
      {minSize: 1, maxSize: 3, launchTemplate: {id: $unknown}, placementGroup: $close.id, availabilityZones: [us-east-1a, us-east-1b]}
  at: web.placementGroup
  fixed: {web.availabilityZones: [us-east-1a]}

volume_key_unusable:
  - broken:
      disks kms.Key: {}
      image ec2.LaunchTemplate:
        <<: *image
        blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {encrypted: "true", kmsKeyId: $disks.arn}}]
      web autoscaling.Group: *web
    at: image.blockDeviceMappings[0].ebs.kmsKeyId
    fixed: {disks.policy: $unknown}
  - broken:
      disks kms.Key: {}
      always ebs.EncryptionByDefault: {}
      default ebs.DefaultKmsKey: {keyArn: $disks.arn}
      image ec2.LaunchTemplate: *image
      web autoscaling.Group: *web
    at: default.keyArn
    fixed: {disks.policy: $unknown}

tag_key_unfit_for_metadata:
  broken:
    image ec2.LaunchTemplate: {imageId: $unknown, instanceType: t3.micro, metadataOptions: {instanceMetadataTags: enabled}}
    web autoscaling.Group:
      minSize: 1
      maxSize: 3
      vpcZoneIdentifiers: [$unknown]
      launchTemplate: {id: $image.id}
      tags: [{key: kubernetes.io/cluster/main, value: owned, propagateAtLaunch: true}]
  at: web.tags[0].key
  fixed: {image.metadataOptions.instanceMetadataTags: disabled}
  valid: [{"web.tags[0].propagateAtLaunch": false}]
