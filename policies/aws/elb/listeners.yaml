_two: &two [subnet-0a1b2c3d4e5f67890, subnet-0f9e8d7c6b5a43210]
_cert: &cert arn:aws:acm:us-east-1:123456789012:certificate/12345678-1234-1234-1234-123456789012
_listener: &listener {loadBalancerArn: $unknown, port: 443, defaultActions: [{type: forward, targetGroupArn: $unknown}]}

listener_without_certificate:
  broken:
    web lb.Listener: {<<: *listener, protocol: HTTPS}
  at: web.certificateArn
  fixed: {web.certificateArn: $unknown}
  valid: [{web.protocol: HTTP}]

tls_setting_on_wrong_protocol:
  - broken:
      web lb.Listener: {<<: *listener, protocol: HTTP, sslPolicy: ELBSecurityPolicy-2016-08}
    at: web.sslPolicy
    fixed: {web.sslPolicy: null}
  - broken:
      web lb.Listener: {<<: *listener, protocol: HTTPS, certificateArn: *cert, alpnPolicy: HTTP2Preferred}
    at: web.alpnPolicy
    fixed: {web.protocol: TLS}
    valid: [{web.protocol: TLS, web.mutualAuthentication: {mode: verify, trustStoreArn: $unknown}}]

passthrough_on_tls_listener:
  broken:
    web lb.Listener: {<<: *listener, protocol: TLS, certificateArn: *cert, mutualAuthentication: {mode: passthrough}}
  at: web.mutualAuthentication.mode
  fixed: {web.protocol: HTTPS}

security_policy_unknown:
  broken:
    web lb.Listener: {<<: *listener, protocol: HTTPS, certificateArn: *cert, sslPolicy: TLSv1.2_2021}
  at: web.sslPolicy
  fixed: {web.sslPolicy: ELBSecurityPolicy-TLS13-1-2-2021-06}
  valid: [{web.sslPolicy: ELBSecurityPolicy-TLS13-1-2-FIPS-2023-04}]

arn_of_wrong_kind:
  broken:
    web lb.Listener:
      {<<: *listener, loadBalancerArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/web"}
  at: web.loadBalancerArn
  fixed: {web.loadBalancerArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:loadbalancer/app/web/50dc6c495c0c9188"}

listener_unsuited_to_balancer:
  - broken:
      edge lb.LoadBalancer: {subnets: *two}
      web lb.Listener: {<<: *listener, loadBalancerArn: $edge.arn, protocol: TCP}
    at: web.protocol
    fixed: {edge.loadBalancerType: network}
    valid: [{web.protocol: null}]
  - broken:
      edge lb.LoadBalancer: {subnets: *two, loadBalancerType: gateway}
      web lb.Listener: {<<: *listener, loadBalancerArn: $edge.arn}
    at: web.port
    fixed: {web.port: null}

listener_port_taken:
  broken:
    edge lb.LoadBalancer: {subnets: *two, loadBalancerType: network}
    tcp lb.Listener: {<<: *listener, loadBalancerArn: $edge.arn, protocol: TCP}
    udp lb.Listener: {<<: *listener, loadBalancerArn: $edge.arn, protocol: UDP}
  at: udp.port
  fixed: {udp: null, tcp.protocol: TCP_UDP}

certificate_on_plain_listener:
  broken:
    web lb.Listener: {<<: *listener, protocol: HTTP}
    extra lb.ListenerCertificate: {listenerArn: $web.arn, certificateArn: *cert}
  at: extra.listenerArn
  fixed: {web.protocol: HTTPS, web.certificateArn: $unknown}

datagram_listener_unsupported:
  broken:
    edge lb.LoadBalancer: {subnets: *two, loadBalancerType: network, ipAddressType: dualstack}
    dns lb.Listener: {<<: *listener, loadBalancerArn: $edge.arn, protocol: UDP}
  at: dns.protocol
  fixed: {edge.ipAddressType: ipv4}
  valid: [{edge.enablePrefixForIpv6SourceNat: "on"}]

certificate_not_yet_issued:
  broken:
    site acm.Certificate: {domainName: www.example.com, validationMethod: DNS}
    web lb.Listener: {<<: *listener, protocol: HTTPS, certificateArn: $site.arn}
  at: web.certificateArn
  fixed: {issued acm.CertificateValidation: {certificateArn: $site.arn}, web.certificateArn: $issued.certificateArn}
