FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 QUARTERDECK_DATA=/data QUARTERDECK_LISTEN=0.0.0.0

COPY requirements/run.txt /tmp/run.txt
RUN pip install --require-hashes -r /tmp/run.txt

COPY . /tmp/source
RUN pip install --no-deps /tmp/source \
    && useradd --system quarterdeck \
    && install -d -o quarterdeck -m 700 /data

USER quarterdeck
VOLUME /data
EXPOSE 8000
CMD ["quarterdeck", "serve"]
