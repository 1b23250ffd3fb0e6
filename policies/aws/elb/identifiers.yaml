_two: &two [subnet-0a1b2c3d4e5f67890, subnet-0f9e8d7c6b5a43210]

id_of_wrong_kind:
  - broken:
      front ec2.SecurityGroup: {name: front}
      web lb.LoadBalancer: {subnets: *two, securityGroups: [$front.name]}
    at: web.securityGroups[0]
    fixed: {web.securityGroups: [$front.id]}
  - broken: {api lb.TargetGroup: {port: 80, protocol: HTTP, vpcId: main}}
    at: api.vpcId
    fixed: {api.vpcId: vpc-0a1b2c3d}

classic_zone_outside_region:
  broken:
    web elb.LoadBalancer:
      availabilityZones: [us-west-2a]
      listeners: [{instancePort: 80, instanceProtocol: http, lbPort: 80, lbProtocol: http}]
  at: web.availabilityZones[0]
  fixed: {web.availabilityZones: [us-east-1a]}

balancer_over_quota:
  broken:
    web lb.LoadBalancer: {subnets: *two}
    https lb.Listener:
      loadBalancerArn: $web.arn
      port: 443
      protocol: HTTPS
      certificateArn: $unknown
      defaultActions: [{type: forward, targetGroupArn: $unknown}]
    site01 lb.ListenerCertificate: &site {listenerArn: $https.arn, certificateArn: $unknown}
    site02 lb.ListenerCertificate: *site
    site03 lb.ListenerCertificate: *site
    site04 lb.ListenerCertificate: *site
    site05 lb.ListenerCertificate: *site
    site06 lb.ListenerCertificate: *site
    site07 lb.ListenerCertificate: *site
    site08 lb.ListenerCertificate: *site
    site09 lb.ListenerCertificate: *site
    site10 lb.ListenerCertificate: *site
    site11 lb.ListenerCertificate: *site
    site12 lb.ListenerCertificate: *site
    site13 lb.ListenerCertificate: *site
    site14 lb.ListenerCertificate: *site
    site15 lb.ListenerCertificate: *site
    site16 lb.ListenerCertificate: *site
    site17 lb.ListenerCertificate: *site
    site18 lb.ListenerCertificate: *site
    site19 lb.ListenerCertificate: *site
    site20 lb.ListenerCertificate: *site
    site21 lb.ListenerCertificate: *site
    site22 lb.ListenerCertificate: *site
    site23 lb.ListenerCertificate: *site
    site24 lb.ListenerCertificate: *site
    site25 lb.ListenerCertificate: *site
    site26 lb.ListenerCertificate: *site
  at: site26.listenerArn
  fixed: {site26: null}
