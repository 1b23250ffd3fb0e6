integration_target_not_a_namespace:
  broken:
    feed redshift.Integration:
      {integrationName: feed, sourceArn: $unknown, targetArn: "arn:aws:redshift:us-east-1:123456789012:cluster:dw"}
  at: feed.targetArn
  fixed: {feed.targetArn: "arn:aws:redshift:us-east-1:123456789012:namespace:0a1b2c3d-1111-2222-3333-444455556666"}

event_sources_without_type:
  broken:
    events redshift.EventSubscription: {snsTopicArn: $unknown, sourceIds: [dw]}
  at: events.sourceType
  fixed: {events.sourceType: cluster}
