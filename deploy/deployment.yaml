apiVersion: apps/v1
kind: Deployment
metadata:
  name: msquare
  labels:
    app.kubernetes.io/name: msquare
spec:
  # The autoscaler owns the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: msquare
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: msquare
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # Longer than the shutdown delay and the shutdown timeout together.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: msquare
      containers:
        - name: msquare
          # Replace this with the name that you pushed the image under.
          image: msquare:0.4.1
          ports:
            - name: http
              containerPort: 8080
          env:
            # Time for proxies to learn that the pod is going.
            - name: MSQUARE_SHUTDOWN_DELAY
              value: 10s
            - name: MSQUARE_SHUTDOWN_TIMEOUT
              value: 20s
            # With this many, the stated bound on memory fits the limit below.
            - name: MSQUARE_MAX_CONNECTIONS
              value: "1000"
            # With no CPU limit, the default is a thread for each of the node's cores.
            - name: TOKIO_WORKER_THREADS
              value: "2"
          # For Magic Squares. "Sizing" in docs/operations.md gives the measurements.
          resources:
            requests:
              cpu: 500m
              memory: 128Mi
            limits:
              memory: 384Mi
          # The port opens once the tree is built. This allows five minutes, for large puzzles.
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 1
            failureThreshold: 300
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 3
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
