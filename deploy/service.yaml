apiVersion: v1
kind: Service
metadata:
  name: msquare
  labels:
    app.kubernetes.io/name: msquare
spec:
  selector:
    app.kubernetes.io/name: msquare
  ports:
    - name: http
      port: 80
      targetPort: http
