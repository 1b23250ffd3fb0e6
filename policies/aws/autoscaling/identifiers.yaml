_web: &web {minSize: 1, maxSize: 3, launchTemplate: {id: $unknown}}

id_of_wrong_kind:
  - broken: {web autoscaling.Group: {<<: *web, vpcZoneIdentifiers: [us-east-1a]}}
    at: web.vpcZoneIdentifiers[0]
    fixed: {web.vpcZoneIdentifiers: [subnet-0a1b2c3d]}
    valid: [{web.vpcZoneIdentifiers: ["subnet-0a1b2c3d,subnet-0f9e8d7c"]}]
  - broken:
      web ec2.LaunchConfiguration:
        {imageId: ami-0a1b2c3d, instanceType: t3.micro, iamInstanceProfile: "arn:aws:iam::123456789012:role/web"}
    at: web.iamInstanceProfile
    fixed: {web.iamInstanceProfile: "arn:aws:iam::123456789012:instance-profile/web"}

zone_outside_region:
  broken: {web autoscaling.Group: {<<: *web, availabilityZones: [us-west-2a]}}
  at: web.availabilityZones[0]
  fixed: {web.availabilityZones: [us-east-1a]}

role_not_service_linked:
  broken:
    web autoscaling.Group:
      {<<: *web, vpcZoneIdentifiers: [$unknown], serviceLinkedRoleArn: "arn:aws:iam::123456789012:role/web"}
  at: web.serviceLinkedRoleArn
  fixed:
    web.serviceLinkedRoleArn: arn:aws:iam::123456789012:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling_web
