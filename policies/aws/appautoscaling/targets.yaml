_api: &api {serviceNamespace: ecs, scalableDimension: "ecs:service:DesiredCount", resourceId: service/main/api}
_reads: &reads {serviceNamespace: dynamodb, scalableDimension: "dynamodb:table:ReadCapacityUnits", resourceId: table/orders}
_sizes: &sizes {minCapacity: 1, maxCapacity: 4}
_night: &night {<<: *api, schedule: cron(0 20 * * ? *), scalableTargetAction: *sizes}

target_misnamed:
  - broken:
      api appautoscaling.Target: {<<: [*api, *sizes], resourceId: main/api}
    at: api.resourceId
    fixed: {api.resourceId: service/main/api}
  - broken:
      reads appautoscaling.Target: {<<: [*reads, *sizes], resourceId: table/orders/index/by-date}
    at: reads.resourceId
    fixed: {reads.scalableDimension: "dynamodb:index:ReadCapacityUnits"}

capacity_out_of_range:
  - broken:
      api appautoscaling.Target: {<<: *api, minCapacity: 4, maxCapacity: 2}
    at: api.minCapacity
    fixed: {api.minCapacity: 0}
  - broken:
      night appautoscaling.ScheduledAction: {<<: *night, scalableTargetAction: {minCapacity: 2, maxCapacity: 0}}
    at: night.scalableTargetAction.minCapacity
    fixed: {night.scalableTargetAction.maxCapacity: null}

action_ends_before_start:
  broken:
    night appautoscaling.ScheduledAction: {<<: *night, startTime: "2040-06-01T00:00:00Z", endTime: "2040-01-01T00:00:00Z"}
  at: night.endTime
  fixed: {night.endTime: "2041-01-01T00:00:00Z"}

target_not_registered:
  broken:
    api appautoscaling.Target: {<<: [*api, *sizes]}
    night appautoscaling.ScheduledAction: {<<: *night, resourceId: service/main/web}
  at: night.scalableDimension
  fixed: {night.resourceId: $api.resourceId}
  valid: [{api: null}]

resource_not_scalable:
  broken:
    orders dynamodb.Table: {name: orders, billingMode: PAY_PER_REQUEST, hashKey: id, attributes: [{name: id, type: S}]}
    reads appautoscaling.Target: {<<: [*reads, *sizes]}
  at: reads.resourceId
  fixed: {orders.billingMode: PROVISIONED, orders.readCapacity: 1, orders.writeCapacity: 1}
