_vpn: &vpn {type: ipsec.1, customerGatewayId: $unknown, vpnGatewayId: $unknown}
_client: &client
  serverCertificateArn: $unknown
  clientCidrBlock: 10.8.0.0/22
  authenticationOptions: [{type: certificate-authentication, rootCertificateChainArn: $unknown}]
  connectionLogOptions: {enabled: false}
_net: &net
  net ec2.Vpc: {cidrBlock: 10.0.0.0/16}
  app ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.1.0/24}

vpn_private_without_transport:
  broken:
    vpn ec2.VpnConnection: {type: ipsec.1, customerGatewayId: $unknown, transitGatewayId: $unknown, outsideIpAddressType: PrivateIpv4}
  at: vpn.transportTransitGatewayAttachmentId
  fixed: {vpn.transportTransitGatewayAttachmentId: tgw-attach-0a1b2c3d}

vpn_setting_needs_transit_gateway:
  broken: {vpn ec2.VpnConnection: {<<: *vpn, tunnelInsideIpVersion: ipv6}}
  at: vpn.tunnelInsideIpVersion
  fixed: {vpn.vpnGatewayId: null, vpn.transitGatewayId: $unknown}

vpn_tunnel_timers_disagree:
  broken: {vpn ec2.VpnConnection: {<<: *vpn, tunnel1Phase2LifetimeSeconds: 900, tunnel1RekeyMarginTimeSeconds: 540}}
  at: vpn.tunnel1RekeyMarginTimeSeconds
  fixed: {vpn.tunnel1RekeyMarginTimeSeconds: 450}

vpn_tunnel_start_without_ikev2:
  broken: {vpn ec2.VpnConnection: {<<: *vpn, tunnel1StartupAction: start, tunnel1IkeVersions: [ikev1]}}
  at: vpn.tunnel1IkeVersions
  fixed: {vpn.tunnel1IkeVersions: [ikev2]}

vpn_inside_range_repeated:
  broken: {vpn ec2.VpnConnection: {<<: *vpn, tunnel1InsideCidr: 169.254.10.0/30, tunnel2InsideCidr: 169.254.10.0/30}}
  at: vpn.tunnel2InsideCidr
  fixed: {vpn.tunnel2InsideCidr: 169.254.10.4/30}

vpn_route_on_dynamic_connection:
  broken:
    vpn ec2.VpnConnection: *vpn
    office ec2.VpnConnectionRoute: {vpnConnectionId: $vpn.id, destinationCidrBlock: 192.168.0.0/24}
  at: office.vpnConnectionId
  fixed: {vpn.staticRoutesOnly: true}

customer_gateway_invalid:
  broken: {office ec2.CustomerGateway: {type: ipsec.1, bgpAsn: "65000"}}
  at: office.ipAddress
  fixed: {office.ipAddress: 203.0.113.10}

vpn_asn_on_both_sides:
  broken:
    office ec2.CustomerGateway: {type: ipsec.1, bgpAsn: "64512", ipAddress: 203.0.113.10}
    cloud ec2.VpnGateway: {}
    vpn ec2.VpnConnection: {type: ipsec.1, customerGatewayId: $office.id, vpnGatewayId: $cloud.id}
  at: vpn.customerGatewayId
  fixed: {office.bgpAsn: "65000"}

client_vpn_range_invalid:
  broken: {staff ec2clientvpn.Endpoint: {<<: *client, clientCidrBlock: 10.8.0.0/24}}
  at: staff.clientCidrBlock
  fixed: {staff.clientCidrBlock: 10.8.0.0/22}

client_vpn_incomplete:
  broken: {staff ec2clientvpn.Endpoint: {<<: *client, connectionLogOptions: {enabled: true}}}
  at: staff.connectionLogOptions.cloudwatchLogGroup
  fixed: {staff.connectionLogOptions.cloudwatchLogGroup: vpn}

client_vpn_settings_disagree:
  broken: {staff ec2clientvpn.Endpoint: {<<: *client, selfServicePortal: enabled}}
  at: staff.selfServicePortal
  fixed: {staff.selfServicePortal: disabled}

client_vpn_subnet_unfit:
  broken:
    <<: *net
    staff ec2clientvpn.Endpoint: {<<: *client, clientCidrBlock: 10.0.8.0/22}
    link ec2clientvpn.NetworkAssociation: {clientVpnEndpointId: $staff.id, subnetId: $app.id}
  at: link.subnetId
  fixed: {staff.clientCidrBlock: 10.8.0.0/22}

client_vpn_route_exists:
  broken:
    <<: *net
    home ec2clientvpn.Route: {clientVpnEndpointId: $unknown, targetVpcSubnetId: $app.id, destinationCidrBlock: 10.0.0.0/16}
  at: home.destinationCidrBlock
  fixed: {home.destinationCidrBlock: 0.0.0.0/0}

vpn_option_without_its_mode:
  broken:
    vpn ec2.VpnConnection: {type: ipsec.1, customerGatewayId: $unknown, transitGatewayId: $unknown, localIpv6NetworkCidr: "fd00:1::/64"}
  at: vpn.localIpv6NetworkCidr
  fixed: {vpn.tunnelInsideIpVersion: ipv6}
