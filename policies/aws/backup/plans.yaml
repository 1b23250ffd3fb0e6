_daily: &daily {ruleName: daily, targetVaultName: main, schedule: "cron(0 5 ? * * *)"}

deleted_too_soon_after_cold_storage:
  broken:
    plan backup.Plan: {rules: [{<<: *daily, lifecycle: {coldStorageAfter: 30, deleteAfter: 90}}]}
  at: plan.rules[0].lifecycle.deleteAfter
  fixed: {"plan.rules[0].lifecycle.deleteAfter": 120}
  valid: [{"plan.rules[0].lifecycle": {coldStorageAfter: 0, deleteAfter: 7}}]

archive_settings_invalid:
  broken:
    plan backup.Plan:
      rules: [{<<: *daily, lifecycle: {coldStorageAfter: 30, deleteAfter: 365, optInToArchiveForSupportedResources: true}}]
  at: plan.rules[0].lifecycle.optInToArchiveForSupportedResources
  fixed: {"plan.rules[0].schedule": "cron(0 5 1 * ? *)"}

continuous_backup_kept_too_long:
  broken:
    plan backup.Plan: {rules: [{<<: *daily, enableContinuousBackup: true, lifecycle: {deleteAfter: 90}}]}
  at: plan.rules[0].lifecycle.deleteAfter
  fixed: {"plan.rules[0].lifecycle.deleteAfter": 35}

backup_window_too_short:
  broken:
    plan backup.Plan: {rules: [{<<: *daily, startWindow: 480}]}
  at: plan.rules[0].completionWindow
  fixed: {"plan.rules[0].completionWindow": 540}

rule_name_repeated:
  broken:
    plan backup.Plan: {rules: [*daily, {<<: *daily, schedule: "cron(0 5 ? * SUN *)"}]}
  at: plan.rules[1].ruleName
  fixed: {"plan.rules[1].ruleName": weekly}

plan_value_malformed:
  broken:
    plan backup.Plan: {name: Daily backups, rules: [*daily]}
  at: plan.name
  fixed: {plan.name: daily-backups}

retention_bounds_invalid:
  broken:
    lock backup.VaultLockConfiguration: {backupVaultName: main, minRetentionDays: 90, maxRetentionDays: 30}
  at: lock.minRetentionDays
  fixed: {lock.maxRetentionDays: 365}

retention_outside_vault_lock:
  broken:
    lock backup.VaultLockConfiguration: {backupVaultName: main, minRetentionDays: 30, maxRetentionDays: 365}
    plan backup.Plan: {rules: [{<<: *daily, lifecycle: {deleteAfter: 7}}]}
  at: plan.rules[0].lifecycle.deleteAfter
  fixed: {"plan.rules[0].lifecycle.deleteAfter": 30}

advanced_setting_invalid:
  broken:
    plan backup.Plan:
      {rules: [*daily], advancedBackupSettings: [{resourceType: EC2, backupOptions: {WindowsVSS: "true"}}]}
  at: plan.advancedBackupSettings[0].backupOptions.WindowsVSS
  fixed: {"plan.advancedBackupSettings[0].backupOptions.WindowsVSS": enabled}
