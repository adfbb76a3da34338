analyzer:
  language:
    strict-casts: true

formatter:
  page_width: 100
