format: 1
variant: cheap-trinkets
extends: starter
change:
  terms: {price: 2}
  resources: {berry: {start: 4}}
remove: [snatch]
