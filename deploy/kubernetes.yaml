# One server with its jobs. Set the image, the feed and the origin, and put your ingress before the service.
# See docs/deploy.md.
apiVersion: v1
kind: Service
metadata:
  name: nextread
spec:
  selector: { app: nextread }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nextread
spec:
  serviceName: nextread
  replicas: 1
  selector:
    matchLabels: { app: nextread }
  template:
    metadata:
      labels: { app: nextread }
    spec:
      terminationGracePeriodSeconds: 15
      securityContext: { runAsNonRoot: true, fsGroup: 1000, fsGroupChangePolicy: OnRootMismatch }
      containers:
        - name: nextread
          image: nextread:0.1.0
          args:
            - serve
            - --dir=/data/site
            - --host=0.0.0.0
            - --jobs
            - --feed=https://news.example/feed
            - --set=server.origins=["https://news.example"]
            - --set=server.trustedProxies=["uniquelocal"]
          env:
            - name: NEXTREAD_API_KEY
              valueFrom:
                secretKeyRef: { name: nextread, key: api-key }
          ports:
            - { name: http, containerPort: 8080 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 5
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          resources:
            requests: { cpu: "2", memory: 3Gi }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 20Gi }
