_approval: &approval {approveAfterDays: 7, patchFilters: [{key: CLASSIFICATION, values: [Security]}]}
_linux: &linux {operatingSystem: AMAZON_LINUX_2023, approvalRules: [*approval]}

patch_filter_for_other_system:
  - broken:
      servers ssm.PatchBaseline: {<<: *linux, operatingSystem: UBUNTU}
    at: servers.approvalRules[0].patchFilters[0].key
    fixed: {"servers.approvalRules[0].patchFilters[0]": {key: PRIORITY, values: [Required]}}
  - broken:
      servers ssm.PatchBaseline: {approvalRules: [*approval]}
    at: servers.approvalRules[0].patchFilters[0].values[0]
    fixed: {servers.operatingSystem: AMAZON_LINUX_2023}

patch_setting_for_other_system:
  broken:
    servers ssm.PatchBaseline: {approvedPatches: [kernel], approvedPatchesEnableNonSecurity: true}
  at: servers.approvedPatchesEnableNonSecurity
  fixed: {servers.operatingSystem: AMAZON_LINUX_2023}

patch_approval_ambiguous:
  broken:
    servers ssm.PatchBaseline: {<<: *linux, approvalRules: [{<<: *approval, approveUntilDate: "2026-01-01"}]}
  at: servers.approvalRules[0].approveUntilDate
  fixed: {"servers.approvalRules[0].approveUntilDate": null}

patch_lists_conflict:
  broken:
    servers ssm.PatchBaseline: {approvedPatches: [KB5001234], rejectedPatches: [KB5001234]}
  at: servers.rejectedPatches[0]
  fixed: {servers.rejectedPatches: null}

patch_group_with_two_baselines:
  broken:
    early ssm.PatchBaseline: *linux
    late ssm.PatchBaseline: *linux
    one ssm.PatchGroup: {baselineId: $early.id, patchGroup: web}
    two ssm.PatchGroup: {baselineId: $late.id, patchGroup: web}
  at: two.patchGroup
  fixed: {two.patchGroup: batch}
  valid: [{late.operatingSystem: AMAZON_LINUX_2}]

default_baseline_for_other_system:
  broken:
    servers ssm.PatchBaseline: *linux
    usual ssm.DefaultPatchBaseline: {baselineId: $servers.id, operatingSystem: AMAZON_LINUX_2}
  at: usual.operatingSystem
  fixed: {usual.operatingSystem: AMAZON_LINUX_2023}
