_main: &main {name: main, version: "1.33", roleArn: $unknown, vpcConfig: {subnetIds: [$unknown, $unknown]}}
_cni: &cni {clusterName: main, addonName: vpc-cni}

addon_not_recognised:
  broken:
    disks eks.Addon: {clusterName: main, addonName: ebs-csi-driver}
  at: disks.addonName
  fixed: {disks.addonName: aws-ebs-csi-driver}

addon_settings_invalid:
  - broken:
      cni eks.Addon: {<<: *cni, configurationValues: !json {env: {ENABLE_PREFIX_DELEGATION: true}}}
    at: cni.configurationValues.env.ENABLE_PREFIX_DELEGATION
    fixed: {cni.configurationValues.env.ENABLE_PREFIX_DELEGATION: "true"}
    valid: [{cni.configurationValues: "enableNetworkPolicy: 'true'"}]
  - broken:
      cni eks.Addon: {<<: *cni, configurationValues: "null"}
    at: cni.configurationValues
    fixed: {cni.configurationValues: null}

addon_version_unsupported:
  broken:
    main eks.Cluster: *main
    proxy eks.Addon: {clusterName: main, addonName: kube-proxy, addonVersion: v1.34.0-eksbuild.2}
  at: proxy.addonVersion
  fixed: {proxy.addonVersion: v1.33.0-eksbuild.2}

addon_conflicts_with_preinstalled:
  broken:
    main eks.Cluster: *main
    cni eks.Addon: {<<: *cni, configurationValues: !json {env: {ENABLE_PREFIX_DELEGATION: "true"}}}
  at: cni.resolveConflictsOnCreate
  fixed: {cni.resolveConflictsOnCreate: OVERWRITE}
  valid: [{main.bootstrapSelfManagedAddons: false}]

addon_without_nodes:
  broken:
    main eks.Cluster: *main
    dns eks.Addon: {clusterName: main, addonName: coredns}
  at: dns.addonName
  fixed:
    nodes eks.NodeGroup:
      {clusterName: main, nodeRoleArn: $unknown, subnetIds: [$unknown], scalingConfig: {minSize: 1, desiredSize: 2, maxSize: 3}}
