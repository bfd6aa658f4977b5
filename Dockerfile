FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1
COPY . /source
RUN /source/deploy/install.sh /opt/liyanna \
    && rm -rf /opt/liyanna/lib/python3.11/site-packages/torch/include /opt/liyanna/lib/python3.11/site-packages/torch/test

FROM python:3.11-slim
COPY --from=build /opt/liyanna /opt/liyanna
RUN useradd --uid 10001 liyanna && install -d -o liyanna /var/cache/liyanna
USER 10001
ENV PATH=/opt/liyanna/bin:$PATH LIYANNA_HOST=0.0.0.0 LIYANNA_PORT=8000 NUMBA_CACHE_DIR=/var/cache/liyanna
ENV MALLOC_ARENA_MAX=2
# The search kernels are compiled for the host's processor on the first start, and kept here.
VOLUME /var/cache/liyanna
EXPOSE 8000
HEALTHCHECK --start-period=180s --timeout=10s CMD ["python", "-c", \
    "import os, urllib.request; urllib.request.urlopen('http://127.0.0.1:' + os.environ['LIYANNA_PORT'] + '/healthz')"]
CMD ["liyanna", "serve"]
