version: 1
tests:
  - name: A visit is kept
    steps:
      - tap: 就诊记录
      - tap: 新增就诊记录
        reach: VisitEditorView
      - type: Riverside
        into: 输入或选择医院
      - type: Sore throat
        into: 就诊原因
      - tap: 保存
      - relaunch
      - tap: 就诊记录
      - see: Sore throat
