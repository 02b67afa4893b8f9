apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: msquare
  labels:
    app.kubernetes.io/name: msquare
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: msquare
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
