# Makes the Deployment serve the ConfigMap's puzzle. For `kubectl patch`, not `kubectl apply`.
spec:
  template:
    spec:
      containers:
        - name: msquare
          env:
            - name: MSQUARE_PUZZLE
              value: /etc/msquare/puzzle.json
          volumeMounts:
            - name: puzzle
              mountPath: /etc/msquare
              readOnly: true
      volumes:
        - name: puzzle
          configMap:
            name: msquare-puzzle
