# The server with the ready models, and no TensorFlow. docs/serving.md shows how to run it.

# The full image has the compilers that a library without a wheel for this processor needs.
FROM python:3.14 AS build
RUN python -m venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PIP_NO_CACHE_DIR=1
WORKDIR /source
COPY requirements requirements
# hazm works on Python 3.14 but does not say so, and pip would refuse it.
RUN pip install --no-deps --ignore-requires-python hazm==0.12.1
RUN pip install --requirement requirements/scoring.txt
COPY . .
RUN pip install --no-deps .

FROM python:3.14-slim
COPY --from=build /opt/venv /opt/venv
RUN useradd --uid 10001 --create-home offmask
# A number, so that Kubernetes can tell that it is not root.
USER 10001
WORKDIR /home/offmask
# Huge pages for the heap, as in run.sh.
ENV PATH=/opt/venv/bin:$PATH GLIBC_TUNABLES=glibc.malloc.hugetlb=1
EXPOSE 8000
HEALTHCHECK --start-period=60s --timeout=10s \
  CMD ["python", "-c", "from http.client import HTTPConnection; c = HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); assert c.getresponse().status == 200"]
ENTRYPOINT ["keras-offmask", "serve", "--host=0.0.0.0"]
