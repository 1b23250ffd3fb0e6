_app: &app {vpcId: $unknown, port: 80, protocol: HTTP}
_function: &function {role: $unknown, packageType: Image, imageUri: $unknown}

target_unsuited_to_group:
  broken:
    app lb.TargetGroup: *app
    one lb.TargetGroupAttachment: {targetGroupArn: $app.arn, targetId: 10.0.1.10}
  at: one.targetId
  fixed: {app.targetType: ip}
  valid: [{one.targetId: i-0a1b2c3d4e5f67890}]

target_setting_unsuited_to_group:
  broken:
    app lb.TargetGroup: {targetType: lambda}
    one lb.TargetGroupAttachment: {targetGroupArn: $app.arn, targetId: $unknown, port: 80}
  at: one.port
  fixed: {one.port: null}

target_outside_vpc:
  broken:
    net ec2.Vpc: {cidrBlock: 10.0.0.0/16}
    app lb.TargetGroup: {<<: *app, vpcId: $net.id, targetType: ip}
    one lb.TargetGroupAttachment: {targetGroupArn: $app.arn, targetId: 192.168.1.10}
  at: one.availabilityZone
  fixed: {one.availabilityZone: all}
  valid: [{one.targetId: 10.0.1.10}]

second_target_in_single_target_group:
  broken:
    app lb.TargetGroup: {targetType: lambda}
    one lb.TargetGroupAttachment: {targetGroupArn: $app.arn, targetId: "arn:aws:lambda:us-east-1:123456789012:function:one"}
    two lb.TargetGroupAttachment: {targetGroupArn: $app.arn, targetId: "arn:aws:lambda:us-east-1:123456789012:function:two"}
  at: two.targetGroupArn
  fixed: {other lb.TargetGroup: {targetType: lambda}, two.targetGroupArn: $other.arn}

function_target_without_permission:
  broken:
    api lambda.Function: *function
    app lb.TargetGroup: {targetType: lambda}
    one lb.TargetGroupAttachment: {targetGroupArn: $app.arn, targetId: $api.arn}
  at: one.targetId
  fixed:
    invoke lambda.Permission:
      {function: $api.name, action: "lambda:InvokeFunction", principal: elasticloadbalancing.amazonaws.com, sourceArn: $app.arn}

balancer_target_without_listener:
  broken:
    inner lb.LoadBalancer: {internal: true, subnets: [subnet-0a1b2c3d4e5f67890, subnet-0f9e8d7c6b5a43210]}
    web lb.Listener: {loadBalancerArn: $inner.arn, port: 8080, defaultActions: [{type: forward, targetGroupArn: $unknown}]}
    app lb.TargetGroup: {<<: *app, protocol: TCP, targetType: alb}
    one lb.TargetGroupAttachment: {targetGroupArn: $app.arn, targetId: $inner.arn}
  at: one.targetId
  fixed: {one.port: 8080, app.port: 8080}
