_page: &page {bucket: example-site, key: old.html}

object_header_invalid:
  broken:
    page s3.BucketObjectv2: {<<: *page, websiteRedirect: new.html}
  at: page.websiteRedirect
  fixed: {page.websiteRedirect: /new.html}

object_content_not_base64:
  broken:
    page s3.BucketObjectv2: {<<: *page, contentBase64: "<p>Hello</p>"}
  at: page.contentBase64
  fixed: {page.contentBase64: PHA+SGVsbG88L3A+}

object_retention_incomplete:
  broken:
    page s3.BucketObjectv2: {<<: *page, objectLockMode: GOVERNANCE}
  at: page.objectLockRetainUntilDate
  fixed: {page.objectLockRetainUntilDate: "2035-01-01T00:00:00Z"}

object_locked_in_plain_bucket:
  broken:
    site s3.Bucket: {}
    page s3.BucketObjectv2: {<<: *page, bucket: $site.id, objectLockLegalHoldStatus: "ON"}
  at: page.objectLockLegalHoldStatus
  fixed: {site.objectLockEnabled: true}
