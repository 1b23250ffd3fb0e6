_mode: &mode {name: /app/mode, type: String, value: live}

parameter_name_invalid:
  - broken:
      mode ssm.Parameter: {<<: *mode, name: app/mode}
    at: mode.name
    fixed: {mode.name: /app/mode}
    valid: [{mode.name: app.mode}]
  - broken:
      mode ssm.Parameter: {<<: *mode, name: "/app/db:mode"}
    at: mode.name
    fixed: {mode.name: /app/db-mode}

parameter_name_reserved:
  broken:
    mode ssm.Parameter: {<<: *mode, name: /AWS_REGION}
  at: mode.name
  fixed: {mode.name: /app/AWS_REGION}

parameter_value_empty:
  broken:
    mode ssm.Parameter: {<<: *mode, value: ""}
  at: mode.value
  fixed: {mode.value: unset}

parameter_value_too_long:
  broken:
    mode ssm.Parameter: {<<: *mode, value: !repeat [a, 5000]}
  at: mode.value
  fixed: {mode.tier: Advanced}

parameter_value_nests_reference:
  broken:
    greeting ssm.Parameter: {<<: *mode, value: "Hello {{name}}"}
  at: greeting.value
  fixed: {greeting.value: "Hello {name}"}
  valid: [{greeting.value: !json {a: {b: 1}}}]

parameter_value_breaks_pattern:
  broken:
    mode ssm.Parameter: {<<: *mode, allowedPattern: '^\d+$'}
  at: mode.value
  fixed: {mode.allowedPattern: "^(live|test)$"}

parameter_type_mismatch:
  broken:
    image ssm.Parameter: {<<: *mode, dataType: "aws:ec2:image"}
  at: image.value
  fixed: {image.value: ami-0123456789abcdef0}
